import type { GameView, Prompt, QuestionShape } from '@shared/engine/public'
import { computed, type Component } from 'vue'
import { useSession } from '../../stores/session'
import { openingDraft, stepOf, type Draft } from '../draft'
import { usePlay } from '../play'
import SeatRing from '../seats/SeatRing.vue'
import { namedKind, spreadOf } from '../subjects'
import AbilityScene from './AbilityScene.vue'
import NamingScene from './NamingScene.vue'
import OfferScene from './OfferScene.vue'
import OptionScene from './OptionScene.vue'
import PickScene from './PickScene.vue'
import ResponseScene from './ResponseScene.vue'
import TakeScene from './TakeScene.vue'
import WayScene from './WayScene.vue'

interface Scene {
  name: string
  component: Component
  /** It takes the place of the dock and the hand as well. */
  full?: true
  /** The number keys belong to its choices, not to the hand. */
  numbered?: true
}

const TABLE: Scene = { name: 'table', component: SeatRing }
const OFFER: Scene = { name: 'offer', component: OfferScene, numbered: true }
const TAKE: Scene = { name: 'take', component: TakeScene, numbered: true }
const WAY: Scene = { name: 'way', component: WayScene, numbered: true }
const ABILITY: Scene = { name: 'ability', component: AbilityScene, numbered: true }
const OPTION: Scene = { name: 'option', component: OptionScene, numbered: true }
const NAMING: Scene = { name: 'naming', component: NamingScene }
const PICK: Scene = { name: 'pick', component: PickScene, full: true }
const RESPONSE: Scene = { name: 'response', component: ResponseScene, full: true }

const offerOrTable = (view: GameView, prompt?: Prompt): Scene => (spreadOf(view, prompt).length ? OFFER : TABLE)

const SCENES: Record<QuestionShape, (view: GameView, prompt: Prompt) => Scene> = {
  turn: () => TABLE,
  cards: (view, prompt) => (prompt.question?.timed ? OPTION : offerOrTable(view, prompt)),
  seats: () => TABLE,
  option: (_, { actions }) =>
    actions.every(({ verb }) => verb === 'character') ? PICK : actions.some(namedKind) ? NAMING : OPTION,
  answer: () => RESPONSE,
}

/** The scene in which a draft's next choice is made, if the question's own will not do. */
function sceneOfDraft(draft: Draft | undefined, { me }: GameView): Scene | undefined {
  const step = draft && stepOf(draft)
  if (step === 'way') return WAY
  if (step === 'take') return TAKE
  if (step === 'target') return draft?.action?.verb === 'copy' || draft?.action?.option === 'expose' ? ABILITY : TABLE
  return draft?.action?.pay?.from.some((card) => me?.hand.includes(card)) ? TABLE : undefined
}

export function useScene() {
  const session = useSession()
  const play = usePlay()

  /** Cards turned up for someone else are worth seeing too. */
  const sceneOfQuestion = (view: GameView): Scene =>
    play.prompt && play.question ? SCENES[play.question.shape](view, play.prompt) : offerOrTable(view)

  const scene = computed(() => {
    const { view } = session
    if (!view || (play.looking && !play.subject)) return TABLE
    return sceneOfDraft(play.draft, view) ?? (play.looking ? TABLE : sceneOfQuestion(view))
  })

  /** Whether the question opens on a scene that hides the table. */
  const offTable = computed(() => {
    const { view } = session
    return !!view && (sceneOfDraft(play.prompt && openingDraft(play.prompt), view) ?? sceneOfQuestion(view)) !== TABLE
  })

  return { scene, offTable }
}
