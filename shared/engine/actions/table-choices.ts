import { silencedReason, silencerOf } from '../abilities/filters'
import type { Active } from '../abilities/roster'
import { momentOf, type Moment } from '../content/play'
import type { GameContext } from '../context'
import type { Action, Reason, Seat } from '../public'
import { newAction, Offer, type Choice } from './offer'

// The choices that come from what the whole table can see.

const JUST_LAID: Reason = { code: 'just-laid' }
const IN_PLAY_PHASE = ['play']

/** Adds a choice for every card in play that is discarded for its effect, at this moment or at another. */
export function addLaidChoices(choices: Choice[], game: GameContext, seat: Seat, moment: Moment): void {
  for (const active of game.roster.of(seat)) {
    const { card, isSpent } = active
    if (!isSpent || card === undefined) continue
    const kind = game.rules.card(card)
    const play = kind.fromPlay[moment.name]
    if (!play) {
      choices.push(newAction('use', card, { code: moment.name === 'play' ? 'only-as-answer' : 'not-an-answer' }))
      continue
    }
    const isNew = game.state.turn.laid.includes(card)
    const blocked = isNew ? JUST_LAID : silencedReason(game, seat, active)
    const offer = new Offer(game, seat, moment, newAction('use', card, blocked), kind.id, play)
    offer.kind = kind
    choices.push(offer)
  }
}

/** The action that uses an ability, whether a character, a card or a standing rule has it. */
export function actionFor({ origin, card, ability }: Active, blocked?: Reason): Action {
  const action = newAction(origin === 'character' ? 'ability' : 'use', card, blocked)
  if (origin === 'character') action.character = ability.id
  else if (card === undefined) action.source = ability.id
  return action
}

/** Adds the moves that a player's abilities, and the table's rules, give at this moment. */
export function addAbilityChoices(choices: Choice[], game: GameContext, owner: Seat, moment: Moment): void {
  const { hasMoves, abilities } = game.roster.holding(owner)
  if (!hasMoves) return
  for (const active of abilities) {
    const { use, offers } = active
    if (use && (use.at ?? IN_PLAY_PHASE).includes(moment.name)) {
      const action = actionFor(active, silencedReason(game, owner, active))
      choices.push(new Offer(game, owner, moment, action, active.ability.id, use))
    }
    if (offers && !silencerOf(game, owner, active))
      choices.push(...offers({ game, owner, ownCard: active.card, moment }))
  }
}

export const ANY_TIME = momentOf('any-time')

export function abilityChoices(game: GameContext, owner: Seat, moment: Moment): Choice[] {
  const choices: Choice[] = []
  addAbilityChoices(choices, game, owner, moment)
  return choices
}
