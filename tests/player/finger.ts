import { isSameAction, kindOf, type GameView, type Move } from '@shared/engine/public'
import { isTrade } from '../../renderer/player/market/market'
import { hasOwnPlace, spreadOf } from '../../renderer/player/subjects'
import { actionText } from '../../renderer/player/text'
import type { Phone } from './phone'

export const promptOf = ({ me }: GameView) => (me.prompt?.question ? me.prompt : (me.upcoming ?? me.prompt))

/**
 * Makes a move as a person would, with nothing but the controls on the screen, and throws if one is missing.
 * It returns all that the screen said before the move was sent.
 */
export async function tapOut(phone: Phone, view: GameView, move: Move): Promise<string> {
  const { question, actions } = promptOf(view)
  const action = actions.find((each) => isSameAction(each, move))
  const subject = move.card ?? move.character ?? move.source
  const shows = (scene: string) => !!phone.find(`[data-scene="${scene}"]`)
  const card = (id: string) => phone.find(`[data-card="${id}"]`)
  const named = () => phone.button(actionText(action, question, view.discard.top))
  const info = () => phone.find('.action-button[aria-keyshortcuts="I"]')
  let said = ''

  async function tap(control: HTMLElement | undefined) {
    if (phone.sent().length) throw new Error('The move was sent before it was whole')
    said += phone.read()
    await phone.tap(control)
  }

  if (info()) {
    await tap(info())
    await tap(phone.button('Close'))
  }
  // An answer's button plays the first of its copies. The others are in the hand, behind "See table".
  const firstCopy = actions.find((each) => !each.blocked && kindOf(each.card ?? '') === kindOf(move.card ?? ''))
  const isLaterCopy = shows('response') && move.card && firstCopy.card !== move.card
  if (isLaterCopy) await tap(phone.button('See table'))

  const isBeside = move.verb === 'ability' && move.character !== question?.source
  const isPickedUp =
    shows('pick') || !hasOwnPlace(action, view, promptOf(view)) || spreadOf(view, promptOf(view)).includes(move.card)

  if (move.verb === 'end') await tap(phone.button('End turn'))
  else if (isTrade(action)) {
    await tap(phone.find('[data-zone]'))
    await tap(phone.find(`[data-goods="${[move.card, move.mode].filter(Boolean).join(' ')}"]`))
  } else if (shows('naming') && move.option) await tap(card(move.option))
  else if (shows('response') || (shows('option') && !isBeside)) await tap(named())
  else if (subject && isPickedUp) await tap(card(subject))
  else if (!action.pay && !action.targets) await tap(named())
  if (shows('way')) await tap(named())

  for (const paid of move.pay ?? []) await tap(card(paid))
  if (move.verb === 'discard' && move.card && question.kind === 'discard') {
    const others = view.me.hand.filter((each) => each !== move.card).slice(0, (question.needed ?? 1) - 1)
    for (const other of others) await tap(card(other))
  }
  for (const seat of move.target === undefined || shows('take') || phone.sent().length
    ? []
    : [move.target, ...(move.also ?? [])]) {
    await tap(seat === view.me.seat ? phone.button('Myself') : phone.find(`[data-seat="${seat}"]`))
  }
  if (shows('take') && !phone.sent().length) await tap(card(move.take))
  for (const last of ['confirm', 'insist']) {
    const control = phone.find(`[data-tap="${last}"]`)
    if (control && !phone.sent().length) await tap(control)
  }
  return said
}
