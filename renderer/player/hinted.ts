import { kindOf, type Action, type Seat } from '@shared/engine/public'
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

  const isHintedSeat = (seat: Seat): boolean => following.value && move.value?.target === seat

  /** An answer stands for every copy of its card. */
  const isHintedAnswer = ({ verb, card = '' }: Action): boolean =>
    move.value?.verb === verb && kindOf(move.value.card ?? '') === kindOf(card)

  return { move, isHinted, isHintedSeat, isHintedAnswer }
}
