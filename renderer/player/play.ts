import type { Action, Move, Seat, Take, Warning } from '@shared/engine/public'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { useSession } from '../stores/session'
import type { Telling } from '../story'
import { doubtAbout, type Doubt } from './doubts'
import {
  actionFor,
  isSameSubject,
  movesOf,
  openingDraft,
  stepOf,
  targetsOf,
  togglePayment,
  type Draft,
  type Subject,
} from './draft'

/** The prompt that this player faces, and the move that they are putting together for it. */
export const usePlay = defineStore('play', () => {
  const session = useSession()
  const touched = shallowRef<Subject>()
  const progress = shallowRef<Partial<Pick<Draft, 'pay' | 'target'>>>({})
  const doubted = shallowRef<{ doubt: Doubt; moves: Move[] }>()
  const busy = ref(false)
  /** The player has put a question's own scene aside to look at the table. */
  const looking = ref(false)

  const me = computed(() => session.view?.me)
  const players = computed(() => session.view?.players ?? [])
  const myself = computed(() => me.value && players.value[me.value.seat])
  const telling = computed<Telling>(() => ({ nameOf: session.nameOf, me: me.value?.seat }))

  const asked = computed(() => !!me.value?.prompt?.question)
  /** An attack is on its way round the table, and the answer is held until it arrives. */
  const early = computed(() => !asked.value && !!me.value?.upcoming)
  const prompt = computed(() => (early.value ? me.value?.upcoming : me.value?.prompt))
  const question = computed(() => prompt.value?.question)
  /** Changes with each new thing that this player is asked, and not with other players' moves. */
  const occasion = computed(() =>
    [session.game?.id, question.value && prompt.value?.id, question.value?.kind, question.value?.target].join(),
  )

  function isInSight({ card }: Subject): boolean {
    const places = [me.value?.hand, myself.value?.inPlay, session.view?.offer.cards]
    return !card || places.some((cards) => cards?.includes(card))
  }

  const subject = computed(() => (touched.value && isInSight(touched.value) ? touched.value : undefined))

  const draft = computed<Draft | undefined>(() => {
    const start = subject.value
      ? { ...subject.value, action: actionFor(prompt.value, subject.value), pay: [] }
      : prompt.value && openingDraft(prompt.value)
    if (!start) return undefined
    // A card marked as payment can be stolen while its owner thinks.
    const pay = progress.value.pay?.filter((card) => start.action?.pay?.from.includes(card)) ?? []
    return { ...start, ...progress.value, pay }
  })
  const step = computed(() => draft.value && stepOf(draft.value))
  const targets = computed(() => (draft.value && step.value === 'target' ? targetsOf(draft.value, players.value) : []))
  const aimedAt = computed(() => draft.value?.action?.targets?.find(({ seat }) => seat === draft.value?.target))
  const canCancel = computed(() => !!subject.value || !!draft.value?.pay.length || progress.value.target !== undefined)

  function cancel(): void {
    touched.value = doubted.value = undefined
    progress.value = {}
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

  function finish(aim: Pick<Move, 'target' | 'take'> = {}, warning?: Warning): void {
    const action = draft.value?.action
    if (action) offer(movesOf(action, draft.value?.pay, aim), warning ?? action.warning)
  }

  /** A tap on a card or an ability: it pays for the draft, or starts another, or puts this one back. */
  function touch(next: Subject): void {
    const action = draft.value?.action
    if (draft.value && next.card && !action?.blocked && action?.pay?.from.includes(next.card)) {
      progress.value = { pay: togglePayment(draft.value, next.card) }
      return
    }
    const again = subject.value && isSameSubject(subject.value, next)
    cancel()
    if (!again) touched.value = next
  }

  function aim(seat: Seat): void {
    const target = targets.value.find((candidate) => candidate.seat === seat)
    if (!target || target.blocked) return
    if (!target.take) finish({ target: seat }, target.warning)
    else if (target.take.length === 1) finish({ target: seat, take: target.take[0] }, target.warning)
    else progress.value = { ...progress.value, target: seat }
  }

  const take = (card: Take): void => finish({ target: draft.value?.target, take: card }, aimedAt.value?.warning)
  const confirm = (): void => finish()

  /** Does an action in one tap, unless it has more to choose. */
  function act(action: Action): void {
    if (action.pay || action.targets) touch({ card: action.card, character: action.character })
    else offer(movesOf(action), doubtAbout(action, session))
  }

  function toggleLooking(): void {
    cancel()
    looking.value = !looking.value
  }

  const insist = (): Promise<void> => send(doubted.value?.moves ?? [])

  return {
    ...{ me, players, myself, telling, asked, early, prompt, question, occasion },
    ...{ subject, draft, step, targets, aimedAt, canCancel, doubted, busy, looking },
    ...{ touch, aim, take, confirm, act, insist, cancel, toggleLooking },
  }
})
