import { isSameAction, kindOf, type Action, type Seat } from '@shared/engine/public'
import { computed } from 'vue'
import { useSession } from '../stores/session'
import { isSameSubject, type Subject } from './draft'
import { usePlay } from './play'

/** Which controls lead to the move that the hint suggests. */
export function useHinted() {
  const session = useSession()
  const play = usePlay()
  const move = computed(() => session.hint?.move)
  const following = computed(() => !!move.value && (!play.subject || isSameSubject(play.subject, move.value)))

  function isHinted(subject: Subject): boolean {
    if (!move.value) return false
    const paying = following.value && !!play.draft?.action?.pay && !!subject.card
    return isSameSubject(move.value, subject) || (paying && !!move.value.pay?.some((card) => card === subject.card))
  }

  const isHintedSeat = (seat: Seat): boolean =>
    following.value && (move.value?.target === seat || !!move.value?.also?.includes(seat))

  const isHintedAction = (action: Action): boolean => !!move.value && isSameAction(move.value, action)

  /** An answer stands for every copy of its card. */
  const isHintedAnswer = (action: Action): boolean =>
    kindOf(move.value?.card ?? '') === kindOf(action.card ?? '') &&
    isHintedAction({ ...action, card: move.value?.card })

  return { move, isHinted, isHintedSeat, isHintedAction, isHintedAnswer }
}
