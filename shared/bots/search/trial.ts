import { actionOf, described, sharesHand, type Game, type GameState } from '../../engine/knowledge-kit'
import { completes, isSameAction, type Action, type CardId, type Move, type Seat } from '../../engine/public'
import type { Weights } from '../evaluator/weights'
import { cheapestMove, plainAction } from '../sensible'

/** Far more questions than one move leads to. */
const MOST_STEPS = 60

/** A move, tried in one world until its effects have settled. */
export interface Trial {
  game: Game
  steps: number
  /** Another player had something to answer. */
  wasResisted: boolean
  /** It would have gone the same way in any world. */
  isCertain: boolean
  /** The first real choice that it gave the player, which was made without thought. */
  followUp: Action[] | undefined
}

function make(game: Game, seat: Seat, move: Move): boolean {
  if (game.question?.timed && move.verb === 'pass') {
    game.closeWindow()
    return true
  }
  const choice = game.choices(seat).find((each) => isSameAction(actionOf(each), move))
  if (!choice || !completes(described(choice), move)) return false
  game.step(seat, choice, move)
  return true
}

/** The plain move of whoever is asked. With `isUnopposed`, the others take every hit. */
function answer(trial: Trial, weights: Weights, own: Seat, isUnopposed: boolean): void {
  const { game } = trial
  const { question, waiting } = game
  if (question?.timed) return game.closeWindow()
  const worth = (card: CardId) => weights.card(card).worth
  const seat = waiting[0]!
  const choices = game.choices(seat)
  const actions = choices.map(described)
  const isOwn = sharesHand(game, seat, own)
  const isThreat = !isOwn && question?.shape === 'answer'
  const pass = isThreat && isUnopposed ? actions.find(({ verb }) => verb === 'pass') : undefined
  const action = pass ?? plainAction(actions, question, worth)
  if (isOwn && (question?.shape === 'option' || question?.shape === 'seats')) trial.followUp ??= actions
  trial.wasResisted ||= isThreat
  trial.isCertain &&= isOwn
  game.step(seat, choices[actions.indexOf(action)]!, cheapestMove(action, worth))
}

/** Characters are dealt hands of different sizes. With the same cards in them, the luck of the deal does not make the pick. */
function dealAlike({ state }: Game, { deck }: GameState): void {
  for (const player of state.players) player.hand = deck.slice(deck.length - player.hand.length)
}

const seedOf = ({ random }: GameState) => ('seed' in random ? random.seed : 0)

/** Makes each move as soon as it is legal, and answers all else plainly, until somebody has a free turn again. */
export function tryMoves(weights: Weights, world: Game, seat: Seat, moves: Move[], isUnopposed: boolean): Trial {
  const game = world.clone()
  const trial: Trial = { game, steps: 0, wasResisted: false, isCertain: true, followUp: undefined }
  const isDiscard = game.question?.kind === 'discard'
  // What the next player would draw is no part of a discard, and could drown it out.
  if (isDiscard) game.state.stack = game.state.stack.slice(-1)
  for (let next = 0; trial.steps < MOST_STEPS && game.question; trial.steps++) {
    const move = moves[next]
    if (move && make(game, game.seatToMove(seat), move)) next++
    else if (game.question.shape === 'turn' || isDiscard) break
    else answer(trial, weights, seat, isUnopposed)
  }
  if (world.state.players[seat]!.character === undefined && moves[0]?.verb === 'character') dealAlike(game, world.state)
  const { deck, zones } = game.state
  // What comes up in the place of something bought is nobody's yet.
  const isZonesLuck = zones !== world.state.zones && moves[0]?.verb !== 'buy'
  trial.isCertain &&= deck.length >= world.state.deck.length && !isZonesLuck
  // A reward or a penalty depends on a role.
  trial.isCertain &&= game.state.players.every(({ dead }, each) => dead === world.state.players[each]!.dead)
  trial.isCertain &&= seedOf(game.state) === seedOf(world.state)
  return trial
}
