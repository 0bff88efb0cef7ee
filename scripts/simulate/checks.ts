import { brokenInvariant, Game, type GameState } from '@shared/engine'
import { RULE_BOOK } from '@shared/sets'
import { makeMove, type Match } from '../games/play-game'

/** Hooks for one game that test the invariants after every move, and throw at the first that breaks. */
export function invariantChecks(seed: number): Required<Pick<Match, 'beforeMove' | 'afterMove'>> {
  let twin: Game | undefined
  const fail = (what: string) => new Error(`Seed ${seed}: ${what}`)
  return {
    beforeMove(game, seat, move) {
      twin = new Game(RULE_BOOK, JSON.parse(JSON.stringify(game.state)) as GameState)
      const prompt = twin.prompt(seat)
      if (!prompt || JSON.stringify(prompt) !== JSON.stringify(game.prompt(seat))) {
        throw fail('a state reloaded from JSON asks another question')
      }
      makeMove(twin, seat, move)
    },
    afterMove(game, records) {
      const broken = brokenInvariant(game)
      if (broken) throw fail(broken)
      if (twin && !(isSame(twin.state, game.state) && isSame(twin.takeEvents(), records))) {
        throw fail('a state reloaded from JSON plays on differently')
      }
    },
  }
}

/** Equality as JSON sees it: the order of keys does not count, and an undefined value is no value. */
function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, at) => isSame(item, b[at]))
  const [left, right] = [a, b] as [Record<string, unknown>, Record<string, unknown>]
  return (
    Object.keys(left).every((key) => isSame(left[key], right[key])) &&
    Object.keys(right).every((key) => key in left || right[key] === undefined)
  )
}
