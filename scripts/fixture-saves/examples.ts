import type { EventRecord, Frame, Game, GameState } from '@shared/engine'
import type { GameContext } from '@shared/engine/kit'
import { parsed, scenarioSchema } from '@shared/scenario/format'
import { closeWindows } from '@shared/scenario/steps'
import { RULE_BOOK } from '@shared/sets'
import { readdirSync } from 'node:fs'
import { MODE_FOLDERS, SET_FOLDERS } from '../generate/set-folders'
import { gameAt, playStep, readScenarios } from '../scenario'
import { playGame } from '../games/play-game'
import { featuresOf } from './coverage'

const GAMES = 60
/** A save that is `atRest` is preferred to one that is not, unless it has this many more events. */
const REST_WORTH = 100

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
 * For each feature, the moment with the shortest history in the scenarios and some seeded games. A frame that never waits for a prompt
 * under today's rules might after a fix, so it is caught just before it resolves.
 */
export function findExamples(wanted: readonly string[]): Map<string, Example> {
  const best = new Map<string, Example>()
  let history: EventRecord[] = []
  let isLooking = false
  const cost = ({ atRest, records }: Example) => records.length + (atRest ? 0 : REST_WORTH)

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

  function afterMove({ state }: Game, records: EventRecord[]): void {
    history.push(...records)
    isLooking = true
    consider(featuresOf(state), { state, records: history, atRest: true })
    isLooking = false
  }

  const files = [...SET_FOLDERS, ...MODE_FOLDERS].flatMap((set) =>
    readdirSync(`${set}/scenarios`).map((name) => `${set}/scenarios/${name}`),
  )
  for (const { written } of files.flatMap(readScenarios)) {
    const scenario = parsed(scenarioSchema, written)
    history = []
    const game = gameAt(scenario)
    afterMove(game, game.takeEvents())
    for (const step of scenario.steps) {
      if (typeof step === 'string') playStep(game, step)
      else closeWindows(game)
      afterMove(game, game.takeEvents())
    }
  }

  history = []
  playGame({ players: 2, seed: 0, botFor: () => 'easy', afterMove })

  for (let seed = 0; seed < GAMES && wanted.some((feature) => !best.has(feature)); seed++) {
    history = []
    playGame({
      players: 3 + (seed % 6),
      sets: RULE_BOOK.sets.map(({ id }) => id),
      variants: seed % 2 ? RULE_BOOK.variants.map(({ id }) => id) : [],
      seed,
      botFor: () => 'easy',
      afterMove,
    })
  }
  return best
}
