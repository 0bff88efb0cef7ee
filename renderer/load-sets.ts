import LATER_ART from '@generated/later-art'
import type { SetId } from '@shared/engine/public'
import type { HostMessage } from '@shared/protocol'
import { setsSeen } from '@shared/sets/facts'
import { shallowReactive } from 'vue'
import type { SetArt } from './art/kit'
import { leaveOutSetText, loadSetText } from './i18n'

// The art and text of every set but the first are downloads of their own.

const LOADERS = new Map<SetId, () => Promise<{ default: SetArt }>>(Object.entries(LATER_ART))

/** A set is here once both its art and its text have arrived. */
export const laterArt = shallowReactive(new Map<SetId, SetArt>())

const asked = new Map<SetId, Promise<void>>()
let isOnDemand = false

async function loadSet(set: SetId): Promise<void> {
  const loader = LOADERS.get(set)
  if (!loader) return
  const [art] = await Promise.all([loader(), isOnDemand && loadSetText(set)])
  laterArt.set(set, art.default)
}

export async function loadSets(sets: readonly SetId[]): Promise<void> {
  for (const set of sets) if (!asked.has(set)) asked.set(set, loadSet(set))
  await Promise.all(sets.map((set) => asked.get(set)))
}

/** For a screen that can show any game, or look up any card. */
export const loadEverySet = (): Promise<void> => loadSets([...LOADERS.keys()])

/** For a player's page, which downloads only what its table plays with. */
export function loadSetsOnDemand(): void {
  isOnDemand = true
  leaveOutSetText()
}

/**
 * Passes the host's messages on in order, but holds a game back until its sets have arrived, so that no card is ever
 * blank. That is rarely a wait, since they are fetched as soon as the lobby chooses them.
 */
export function onceSetsAreLoaded(receive: (message: HostMessage) => void): (message: HostMessage) => void {
  const waiting: HostMessage[] = []

  function passOn(): void {
    for (let next = waiting[0]; next; next = waiting[0]) {
      const sets = isOnDemand && next.type === 'update' && next.game ? setsSeen(next.game.view) : []
      if (sets.some((set) => LOADERS.has(set) && !laterArt.has(set))) return void loadSets(sets).then(passOn)
      waiting.shift()
      receive(next)
    }
  }

  return (message) => {
    if (message.type === 'update' && message.room) void loadSets(setsSeen(message.room.settings))
    waiting.push(message)
    passOn()
  }
}
