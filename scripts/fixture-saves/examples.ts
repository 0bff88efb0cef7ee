import type { EventRecord, Frame, GameState } from '@shared/engine'
import type { GameContext } from '@shared/engine/kit'
import { RULE_BOOK } from '@shared/sets'
import { playGame } from '../games/play-game'
import { featuresOf } from './coverage'

const GAMES = 240

export interface Example {
  state: GameState
  records: EventRecord[]
  /** Whether somebody is being asked, as in any save that a host writes today. */
  atRest: boolean
}

/** Calls back just before any frame resolves. It changes the rule book for the rest of this process. */
function beforeResolving(listener: (game: GameContext, frame: Frame) => void): void {
  for (const { rules } of RULE_BOOK.frameKinds) {
    const { resolve } = rules
    if (!resolve || rules.ask) continue
    rules.resolve = (game, frame) => {
      listener(game, frame)
      return resolve(game, frame)
    }
  }
}

/**
 * For each feature, the moment with the shortest history in some seeded games. A frame that never waits for a prompt
 * under today's rules might after a fix, so it is caught just before it resolves.
 */
export function findExamples(wanted: readonly string[]): Map<string, Example> {
  const best = new Map<string, Example>()
  let history: EventRecord[] = []
  let isLooking = false
  const cost = ({ atRest, records }: Example) => records.length + (atRest ? 0 : 1e6)

  function consider(features: string[], example: Example): void {
    const isBetter = (feature: string) => cost(example) < cost(best.get(feature) ?? example) || !best.has(feature)
    const improved = features.filter((feature) => wanted.includes(feature) && isBetter(feature))
    for (const feature of improved) best.set(feature, structuredClone(example))
  }

  beforeResolving(({ state, records = [] }, frame) => {
    if (isLooking) return
    const example = { state: { ...state, stack: [...state.stack, frame] }, records: [...history, ...records] }
    consider([`frame-${frame.type}`], { ...example, atRest: false })
  })

  for (let seed = 0; seed < GAMES; seed++) {
    history = []
    playGame({
      players: 3 + (seed % 6),
      sets: RULE_BOOK.sets.map(({ id }) => id),
      seed,
      botFor: () => 'easy',
      afterMove({ state }, records) {
        history.push(...records)
        isLooking = true
        consider(featuresOf(state), { state, records: history, atRest: true })
        isLooking = false
      },
    })
  }
  return best
}
