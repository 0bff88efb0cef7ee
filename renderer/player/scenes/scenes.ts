import type { QuestionKind } from '@shared/engine/public'
import { computed, type Component } from 'vue'
import { useSession } from '../../stores/session'
import { usePlay } from '../play'
import SeatRing from '../seats/SeatRing.vue'
import OfferScene from './OfferScene.vue'
import PickScene from './PickScene.vue'
import ResponseScene from './ResponseScene.vue'
import TakeScene from './TakeScene.vue'

interface Scene {
  name: string
  component: Component
  /** It takes the place of the dock and the hand as well. */
  full?: true
  /** The number keys belong to its cards, not to the hand. */
  numbered?: true
}

const TABLE: Scene = { name: 'table', component: SeatRing }
const OFFER: Scene = { name: 'offer', component: OfferScene, numbered: true }
const TAKE: Scene = { name: 'take', component: TakeScene, numbered: true }
const PICK: Scene = { name: 'pick', component: PickScene, full: true }
const RESPONSE: Scene = { name: 'response', component: ResponseScene, full: true }

const SCENES: Record<QuestionKind, Scene> = {
  character: PICK,
  draw: TABLE,
  return: OFFER,
  copy: TABLE,
  play: TABLE,
  discard: TABLE,
  shot: RESPONSE,
  raid: RESPONSE,
  duel: RESPONSE,
  dying: RESPONSE,
  check: OFFER,
  store: OFFER,
  take: TAKE,
}

export function useScene() {
  const session = useSession()
  const play = usePlay()

  /** The scene that the question calls for. Cards turned up for someone else are worth seeing too. */
  const called = computed(() => {
    if (play.question) return SCENES[play.question.kind]
    return session.view?.offer.cards.length ? OFFER : TABLE
  })

  const scene = computed(() => {
    if (play.looking) return TABLE
    if (play.step === 'take') return TAKE
    // A payment is picked from the hand, and a target from the table.
    const drafting = play.step === 'target' || !!play.draft?.action?.pay
    return drafting || called.value === TAKE ? TABLE : called.value
  })

  return { scene, offTable: computed(() => called.value !== TABLE) }
}
