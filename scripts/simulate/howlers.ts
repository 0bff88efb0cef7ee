import { isFreeForAll } from '@shared/bots/evaluator/evaluator'
import { legalMoves, type EventOf, type Role, type Game, type Seat } from '@shared/engine'
import { makeMove, type Match } from '../games/play-game'

export const HOWLERS = {
  deputyKillsSheriff: 'a Deputy kills the Sheriff',
  sheriffKillsDeputy: 'the Sheriff kills a Deputy',
  renegadeKillsSheriffEarly: 'a Renegade kills the Sheriff too early',
  needlessDeath: 'a player dies with the means to live',
  endlessGame: 'a game does not end',
}
export type Howler = keyof typeof HOWLERS
export type HowlerCounts = Record<Howler, number>

export const noHowlers = (): HowlerCounts => ({
  deputyKillsSheriff: 0,
  sheriffKillsDeputy: 0,
  renegadeKillsSheriffEarly: 0,
  needlessDeath: 0,
  endlessGame: 0,
})

function isInPeril({ waiting, question }: Game, seat: Seat): boolean {
  return waiting.includes(seat) && (question?.shape === 'answer' || question?.kind === 'check')
}

/** Whether some run of the player's own answers gets them through alive. It tries them all on the real engine. */
function canSurvive(game: Game, seat: Seat): boolean {
  const prompt = game.prompt(seat)
  if (!prompt || !isInPeril(game, seat)) return !game.state.players[seat]?.dead
  // A check is always tried first: putting it off until the deck suits it would take second sight.
  const free = prompt.actions.find(({ check, blocked }) => check && !blocked)
  return legalMoves(free ? { actions: [free] } : prompt).some((move) => {
    const next = game.clone()
    makeMove(next, seat, move)
    return canSurvive(next, seat)
  })
}

/** With the role that the killer had at the time. */
type Kill = EventOf<'eliminated'> & { killer: Role | undefined }

function blunderIn({ state }: Game, { role, by, killer }: Kill): Howler | undefined {
  if (role === 'deputy') return killer === 'sheriff' ? 'sheriffKillsDeputy' : undefined
  if (role !== 'sheriff') return undefined
  if (killer === 'deputy') return 'deputyKillsSheriff'
  return killer === 'renegade' && !state.winners?.includes(by ?? -1) ? 'renegadeKillsSheriffEarly' : undefined
}

/** Hooks for one game that add its howlers to `counts`. Whether the game ends is for the caller to count. */
export function howlerWatch(counts: HowlerCounts): Required<Pick<Match, 'beforeMove' | 'afterMove'>> {
  /** The game as it stood at the first of the questions that one player is now answering. */
  let peril: { seat: Seat; game: Game } | undefined
  // Who has won is known only when an attack on everyone has run its course.
  const kills: Kill[] = []
  let hasSides = true
  /** Who has had a say since the last move of a play phase. Anyone else who kills was made to by another player. */
  const movers = new Set<Seat | undefined>()
  return {
    beforeMove(game, seat, { verb }) {
      hasSides &&= !isFreeForAll(game)
      if (game.question?.shape === 'turn') movers.clear()
      movers.add(game.state.turn.seat)
      // A window is open to everyone with a card, so letting it go by is no say.
      if (!game.question?.timed || verb !== 'pass') movers.add(seat)
      if (!isInPeril(game, seat)) peril = undefined
      else if (peril?.seat !== seat) peril = { seat, game: game.clone() }
    },
    afterMove(game, records) {
      for (const { open: event } of records) {
        if (event.type !== 'eliminated') continue
        if (hasSides && movers.has(event.by)) kills.push({ ...event, killer: game.state.players[event.by ?? -1]?.role })
        if (peril?.seat === event.seat && canSurvive(peril.game, event.seat)) counts.needlessDeath++
      }
      if (!game.state.winners) return
      for (const howler of kills.map((kill) => blunderIn(game, kill))) if (howler) counts[howler]++
    },
  }
}
