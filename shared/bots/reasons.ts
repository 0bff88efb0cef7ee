import type { RuleBook } from '../engine/knowledge-kit'
import { isSameAction, type Action, type GameView, type HintReason, type Move, type Seat } from '../engine/public'
import { askedIn, ownSeats } from './bot'
import { DODGE } from './memory/hands'
import type { Memory } from './memory/memory'
import { DEPUTY, numberOf, OUTLAW } from './roles'
import { purposeOf } from './search/candidates'
import type { Trial } from './search/trial'

// A move is chosen by a number. Its reason is the plainest public fact that speaks for it.

const LIKELY = 0.6

export interface Advice {
  rules: RuleBook
  view: GameView
  memory: Memory
  move: Move
  /** The move as it went in a trial, if it had one. */
  glance: Trial | undefined
}

/** The most telling public fact that makes a player a target. */
function caseAgainst({ rules, view, memory }: Advice, seat: Seat, isAttack: boolean): HintReason {
  const { me } = askedIn(view)
  const { life, hand, role } = view.players[seat]!
  const { targets, sides } = rules.mode(view.mode)
  const sheriff = view.players.findIndex((player) => player.role === 'sheriff')
  if (view.players.filter(({ dead }) => !dead).length === 2) return { code: 'last-rival', seat }
  if (role && me.role && role === targets?.[me.role]) return { code: 'quarry', seat }

  const deeds = memory.history.deeds.filter(({ actor }) => actor === seat)
  const atMe = deeds.filter(({ target }) => ownSeats(view).includes(target)).length
  const atSheriff = me.role === 'outlaw' ? [] : deeds.filter(({ target }) => target === sheriff)
  const shots = atSheriff.filter(({ effect, within }) => effect === 'attack' && within !== undefined).length
  if (me.role === 'sheriff' && atMe > 0) return { code: 'crossed-you', seat, count: atMe }
  if (shots > 0) return { code: 'shot-sheriff', seat, count: shots }
  if (atSheriff.length > 0) return { code: 'crossed-sheriff', seat, count: atSheriff.length }
  if (isAttack && life === 1) return { code: 'last-life', seat }
  if (atMe > 0) return { code: 'crossed-you', seat, count: atMe }
  if (isAttack && hand === 0) return { code: 'no-cards', seat }
  if (isAttack && memory.hands.of(seat).lacking[DODGE]! > 0) return { code: 'did-not-dodge', seat }

  if (!me.role) return { code: 'best-target', seat }
  const odds = memory.oddsFor(me.seat, numberOf(me.role))[seat]!
  const isLaw = sides[me.role] === sides.sheriff
  if (!isLaw && sheriff >= 0 && odds[DEPUTY]! > LIKELY && deeds.length > 0) return { code: 'backed-sheriff', seat }
  return { code: isLaw && odds[OUTLAW]! > LIKELY ? 'unlikely-friend' : 'best-target', seat }
}

function whyAimed(advice: Advice, action: Action, seat: Seat): HintReason {
  const { rules, view, move } = advice
  const purpose = purposeOf(rules, action)
  const taken = move.take === undefined || move.take === 'hand' ? undefined : rules.card(move.take)
  const own = ownSeats(view)
  if (own.includes(seat) && move.verb !== 'copy') {
    if (move.verb === 'choose') return { code: 'best-option' }
    const isLaid = move.verb === 'play' && move.card !== undefined && rules.card(move.card).colour !== 'brown'
    if (isLaid && own.length > 1) return whyPlay(advice, action)
    return { code: purpose === 'heal' ? 'heal' : taken?.purpose === 'trap' ? 'free-yourself' : 'spare-cards' }
  }
  if (move.verb === 'copy') return { code: 'best-ability', seat }
  const isKind = view.players[seat]!.dead || purpose === 'heal' || purpose === 'defend'
  if (isKind || taken?.purpose === 'trap') return { code: 'help', seat }
  return taken ? { code: 'strip-gear', seat } : caseAgainst(advice, seat, purpose === 'attack')
}

function whyEnd({ rules, view }: Advice): HintReason {
  const legal = askedIn(view).prompt.actions.filter(({ blocked, card, warning }) => card && !blocked && !warning)
  // With three players or one rival there is no wrong person to hit, and a shot is held only to be used later.
  const mayHitFriend = !rules.mode(view.mode).targets && view.players.filter(({ dead }) => !dead).length > 2
  if (mayHitFriend && legal.some((action) => purposeOf(rules, action) === 'attack')) return { code: 'hold-fire' }
  return { code: legal.length > 0 ? 'keep-cards' : 'nothing-useful' }
}

function whyPlay({ rules, view, move, glance }: Advice, action: Action): HintReason {
  const { me } = askedIn(view)
  const kind = move.card === undefined ? undefined : rules.card(move.card)
  const after = glance?.game.state.players[me.seat]
  const purpose = purposeOf(rules, action)
  const hasDrawn = after?.hand.some((card) => !me.hand.includes(card))
  if (hasDrawn && me.hand.length === 1 && purpose !== 'draw' && purpose !== 'attack') return { code: 'empty-hand' }
  if (move.verb === 'play' && !action.as && kind?.colour === 'green') return { code: 'lay-early' }
  if (move.verb === 'buy' && purpose === 'gear') return { code: 'good-buy' }
  if (purpose === 'attack' || purpose === 'take') return { code: 'hits-everyone' }
  if (purpose === 'heal' && after?.counters === view.players[me.seat]!.counters) {
    return { code: action.heals === undefined && move.verb === 'play' ? 'heal-everyone' : 'heal' }
  }
  if (purpose === 'draw' || hasDrawn) return { code: 'more-cards' }
  if (purpose === 'trap') return { code: 'worth-the-risk' }
  if (purpose === 'gear') return { code: kind?.reach ? 'better-gun' : 'equip' }
  return { code: kind || move.pay ? 'spare-cards' : 'best-option' }
}

function whyAnswer({ view, move }: Advice, action: Action): HintReason {
  const { me, prompt } = askedIn(view)
  const answers = prompt.actions.filter(
    ({ blocked, verb, heals }) => !blocked && verb !== 'pass' && heals === undefined,
  )
  if (move.verb === 'pass') {
    return { code: answers.length >= (prompt.question?.needed ?? 1) ? 'take-the-hit' : 'no-answer' }
  }
  if (action.check) return { code: 'free-try' }
  return { code: view.players[me.seat]!.life <= 1 ? 'stay-alive' : 'avoid-hit' }
}

function whyChosen({ move: { verb, pile, character } }: Advice, { lucky, cost }: Action): HintReason {
  if (lucky !== undefined) return { code: lucky ? 'lucky-card' : 'no-lucky-card' }
  if (verb === 'character' && character) return { code: 'best-character' }
  if (pile === 'deck') return { code: 'deck-is-better' }
  if (verb === 'pick' || pile === 'discard') return { code: 'best-card' }
  if (verb === 'discard' || verb === 'return' || verb === 'give') return { code: 'least-useful' }
  if (verb === 'pass') return { code: cost?.life ? 'take-the-hit' : 'let-it-go' }
  return { code: 'best-option' }
}

export function reasonFor(advice: Advice): HintReason {
  const { view, move, glance } = advice
  const { actions, question } = askedIn(view).prompt
  const action = actions.find((each) => isSameAction(each, move)) as Action
  if (move.verb === 'end') return whyEnd(advice)
  if (question?.shape === 'turn' && !glance) return { code: 'must-play' }
  if (move.target !== undefined && move.verb !== 'give') return whyAimed(advice, action, move.target)
  if (question?.timed && move.verb === 'pass') return { code: 'let-it-go' }
  if (question?.shape === 'answer') return whyAnswer(advice, action)
  return !question || question.shape === 'turn' || action.heals ? whyPlay(advice, action) : whyChosen(advice, action)
}
