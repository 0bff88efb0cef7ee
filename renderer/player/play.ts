import { moveOf, type Action, type Move, type Seat, type Take } from '@shared/engine/public'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { useSession } from '../stores/session'
import type { Telling } from '../story'
import { doubtAbout, type Doubt } from './doubts'
import {
  actionFor,
  draftFor,
  firstTarget,
  foregoneMove,
  hasChoices,
  isComplete,
  isSameSubject,
  movesOf,
  openingDraft,
  stepOf,
  subjectOf,
  targetsOf,
  togglePayment,
  toggleSeat,
  type Marks,
  type Subject,
} from './draft'

/** The prompt that this player faces, and the move that they are putting together for it. */
export const usePlay = defineStore('play', () => {
  const session = useSession()
  const touched = shallowRef<Subject>()
  const marks = shallowRef<Marks>({})
  const doubted = shallowRef<{ doubt: Doubt; moves: Move[] }>()
  const busy = ref(false)
  /** The player has put a question's own scene aside to look at the table. */
  const looking = ref(false)

  const me = computed(() => session.view?.me)
  const players = computed(() => session.view?.players ?? [])
  const myself = computed(() => me.value && players.value[me.value.seat])
  const telling = computed<Telling>(() => ({ nameOf: session.nameOf, me: me.value?.seat, board: session.view }))

  /** A window asks nothing of a player who has not stopped its clock, so that a holder's screen looks like any other. */
  const present = computed(() => {
    const own = me.value?.prompt
    return own?.question?.timed && session.game?.window?.own !== 'thinking' ? undefined : own
  })
  const asked = computed(() => !!present.value?.question)
  /** An attack is on its way round the table, and the answer is held until it arrives. */
  const early = computed(() => !asked.value && !!me.value?.upcoming)
  const prompt = computed(() => (early.value ? me.value?.upcoming : present.value))
  const question = computed(() => prompt.value?.question)
  /** Changes with each new thing that this player is asked, and not with other players' moves. */
  const occasion = computed(() =>
    [session.game?.id, question.value && prompt.value?.id, question.value?.kind, question.value?.target].join(),
  )

  function isInSight({ card }: Subject): boolean {
    const places = [me.value?.hand, myself.value?.inPlay, session.view?.offer.cards]
    return !card || places.some((cards) => cards?.includes(card)) || !!actionFor(prompt.value, { card })
  }

  const subject = computed(() => (touched.value && isInSight(touched.value) ? touched.value : undefined))

  const draft = computed(() =>
    subject.value
      ? draftFor(prompt.value, subject.value, marks.value)
      : prompt.value && openingDraft(prompt.value, marks.value),
  )
  const step = computed(() => draft.value && stepOf(draft.value))
  const complete = computed(() => !!draft.value && isComplete(draft.value))
  const targets = computed(() => (draft.value && step.value === 'target' ? targetsOf(draft.value) : []))
  const aimedAt = computed(() => draft.value && firstTarget(draft.value))
  const canCancel = computed(() => {
    const { way, seats, take } = marks.value
    return !!(subject.value || way || draft.value?.pay.length || seats?.length || take)
  })

  function cancel(): void {
    touched.value = doubted.value = undefined
    marks.value = {}
  }

  watch(occasion, () => {
    cancel()
    looking.value = false
  })

  async function send(moves: Move[]): Promise<void> {
    if (busy.value) return
    busy.value = true
    doubted.value = undefined
    for (const move of moves) {
      const refusal = await (early.value ? session.hold(move) : session.move(move))
      if (refusal) break
    }
    // A new question has cleared the draft already, and the player may have begun the next.
    if (!asked.value) cancel()
    busy.value = false
  }

  function offer(moves: Move[], doubt?: Doubt): void {
    if (doubt) doubted.value = { doubt, moves }
    else void send(moves)
  }

  /** Sends the draft, with whatever the last tap adds to it. */
  function finish(last: Pick<Marks, 'seats' | 'take'> = {}): void {
    if (!draft.value) return
    const finished = { ...draft.value, ...last }
    offer(movesOf(finished), firstTarget(finished)?.warning ?? finished.action?.warning)
  }

  /** A tap on a card or an ability: it pays for the draft, or starts another, or puts this one back. */
  function touch(next: Subject): void {
    const action = draft.value?.action
    if (draft.value && next.card && !action?.blocked && action?.pay?.from.includes(next.card)) {
      marks.value = { way: marks.value.way, pay: togglePayment(draft.value, next.card) }
      return
    }
    const again = subject.value && isSameSubject(subject.value, next)
    cancel()
    if (!again) touched.value = next
  }

  /**
   * A tap on a lit seat ends the move only if the player has picked up a card for it and nothing is left to choose or
   * to read. Otherwise it marks the seat.
   */
  function aim(seat: Seat): void {
    const target = targets.value.find((candidate) => candidate.seat === seat)
    if (!draft.value || !target || target.blocked) return
    const seats = toggleSeat(draft.value, seat)
    const only = target.take?.length === 1 ? target.take[0] : undefined
    const isAll = seats.length === 1 && seats[0] === seat && !target.also?.most && (!target.take || only === 'hand')
    if (subject.value && isAll) finish({ seats, take: only })
    else marks.value = { ...marks.value, seats, take: only }
  }

  /** A card that lies face up is marked, so that it can be read first. */
  function take(card: Take): void {
    if (card === 'hand') finish({ take: card })
    else marks.value = { ...marks.value, take: card }
  }

  const confirm = (): void => finish()

  /** Begins a draft of this action. */
  function mark(action: Action): void {
    touched.value = subjectOf(action)
    marks.value = { way: action }
  }

  /** Does an action in one tap, unless it has more to choose, or is barred and must say why. */
  function act(action: Action): void {
    const move = hasChoices(action) ? foregoneMove(action, question.value) : moveOf(action)
    if (move && !action.blocked) offer([move], doubtAbout(action, session))
    else mark(action)
  }

  function toggleLooking(): void {
    cancel()
    looking.value = !looking.value
  }

  const insist = (): Promise<void> => send(doubted.value?.moves ?? [])

  return {
    ...{ me, players, myself, telling, asked, early, prompt, question, occasion },
    ...{ subject, draft, step, complete, targets, aimedAt, canCancel, doubted, busy, looking },
    ...{ touch, aim, take, confirm, mark, act, insist, cancel, toggleLooking },
  }
})
