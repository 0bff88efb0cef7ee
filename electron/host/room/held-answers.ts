import { isSameAction, legalMoves, type Move, type Prompt, type Seat } from '@shared/engine/public'
import type { RefusalCode } from '@shared/protocol'
import type { Log } from '../log'
import type { Match } from './match'

const samePayment = ({ pay: a = [] }: Move, { pay: b = [] }: Move) =>
  a.length === b.length && a.every((card) => b.includes(card))

const allows = (prompt: Prompt, move: Move) =>
  legalMoves(prompt).some((legal) => isSameAction(legal, move) && samePayment(legal, move))

const isAttack = (prompt?: Prompt) => prompt?.question?.kind === 'shot' || prompt?.question?.kind === 'raid'

function forget({ data }: Match, seat: Seat): void {
  data.held = data.held.filter((held) => held.seat !== seat)
}

export const heldAnswer = ({ data }: Match, seat: Seat | undefined): Move | undefined =>
  data.held.find((held) => held.seat === seat)?.move

/** Keeps an answer to an attack that is on its way, or with `null` takes it back. */
export function hold(match: Match, seat: Seat, promptId: number, move: Move | null): RefusalCode | undefined {
  const { upcoming, prompt } = match.view(seat).me ?? {}
  if (upcoming?.id !== promptId) {
    // The attack may have reached the player while their answer was in the air.
    return move && isAttack(prompt) ? match.move(seat, promptId, move) : 'stale-prompt'
  }
  if (move && !allows(upcoming, move)) return 'illegal-move'
  forget(match, seat)
  if (move) match.data.held.push({ seat, move })
}

/** Plays the answers whose turn has come, and forgets those that are no longer wanted or legal. */
export function playHeldAnswers(match: Match, log: Log): void {
  for (;;) {
    const due = match.data.held.find(({ seat, move }) => {
      const upcoming = match.view(seat).me?.upcoming
      return !upcoming || !allows(upcoming, move)
    })
    if (!due) return
    forget(match, due.seat)
    const prompt = match.view(due.seat).me?.prompt
    if (!prompt || !isAttack(prompt)) continue
    try {
      match.move(due.seat, prompt.id, due.move)
    } catch (error) {
      log('A held answer failed, so its player is asked', error)
    }
  }
}
