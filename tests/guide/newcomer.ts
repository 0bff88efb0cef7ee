import { kindOf, legalMoves, type GameView, type Move } from '@shared/engine/public'
import type { GuideView } from '@shared/protocol'
import { FIRST_GAME } from '@shared/sets'
import type { Client } from '../../scripts/hosting/client'

export const culpritAt = (step: string) => FIRST_GAME.steps.find(({ id }) => id === step).culprit

/** The move that the coach asks for. */
export const askedMove = ({ task }: GuideView, view: GameView): Move =>
  legalMoves(view.me.prompt).find(
    ({ verb, card, target }) =>
      verb === task.verb && target === task.target && (!task.card || kindOf(card) === task.card),
  )

/** Does as the coach says, until the given step is showing. */
export async function followTo(client: Client, last: string) {
  while (client.room.guide.step !== last) {
    const { guide } = client.room
    const { step, awaits } = guide
    if (awaits === 'others') await client.until(({ room }) => room.guide.step !== step)
    else if (awaits === 'move') await client.move(askedMove(guide, client.view))
    else if (awaits === 'nothing') throw new Error(`The game ended before ${last}`)
    else await client.send({ type: 'guide-step', game: client.game.id, step, seat: culpritAt(step) })
  }
}
