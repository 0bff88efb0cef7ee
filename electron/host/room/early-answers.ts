import { isSameAction, legalMoves, type Move, type Prompt, type Seat } from '@shared/engine/public'
import type { RefusalCode } from '@shared/protocol'
import type { Match } from './match'
import type { Room } from './room'

const samePayment = ({ pay: a = [] }: Move, { pay: b = [] }: Move) =>
  a.length === b.length && a.every((card) => b.includes(card))

const allows = (prompt: Prompt, move: Move) =>
  legalMoves(prompt).some((legal) => isSameAction(legal, move) && samePayment(legal, move))

const isAttack = (prompt?: Prompt) => prompt?.question?.kind === 'shot' || prompt?.question?.kind === 'raid'

export const earlyAnswerOf = (match: Match, seat: Seat | undefined): Move | undefined =>
  match.earlyAnswers.find((answer) => answer.seat === seat)?.move

/** Keeps an answer to an attack that is on its way, or with `null` takes it back. */
export function answerEarly(match: Match, seat: Seat, promptId: number, move: Move | null): RefusalCode | undefined {
  const { upcoming, prompt } = match.view(seat).me ?? {}
  if (upcoming?.id !== promptId) {
    // The attack may have reached the player before their answer reached the host.
    return move && isAttack(prompt) ? match.move(seat, promptId, move) : 'stale-prompt'
  }
  if (move && !allows(upcoming, move)) return 'illegal-move'
  match.setEarlyAnswer(seat, move)
}

/** Plays the answers whose turn has come, and forgets those that are no longer wanted or legal. */
export function playEarlyAnswers({ match, isHalted, log }: Room): void {
  if (!match || isHalted) return
  for (;;) {
    const due = match.earlyAnswers.find(({ seat, move }) => {
      const upcoming = match.view(seat).me?.upcoming
      return !upcoming || !allows(upcoming, move)
    })
    if (!due) return
    match.setEarlyAnswer(due.seat, null)
    const prompt = match.view(due.seat).me?.prompt
    if (!prompt || !isAttack(prompt)) continue
    try {
      match.move(due.seat, prompt.id, due.move)
    } catch (error) {
      log('An early answer failed, so its player is asked', error)
    }
  }
}
