import type { GameEvent, GameView, Move } from '@shared/engine/public'
import type { GameUpdate } from '@shared/protocol'
import { createPinia } from 'pinia'
import { onTestFinished, vi } from 'vitest'
import { createApp, nextTick } from 'vue'
import { loadEverySet } from '../../renderer/load-sets'
import PlayerScreen from '../../renderer/player/PlayerScreen.vue'
import { showTips } from '../../renderer/player/preferences'
import { speak } from '../i18n/speak'

const host = vi.hoisted(() => ({ tell: undefined, received: [] }))

vi.mock('../../renderer/stores/connection', () => ({
  useConnection: () => ({
    onMessage: (listener) => (host.tell = listener),
    send: async (message) => void host.received.push(message),
  }),
}))

// Drawings are nine tenths of the page, and say nothing.
vi.mock('../../renderer/art/DrawingLayer.vue', () => ({ default: () => null }))

// happy-dom has no fonts.
vi.mock('../../renderer/ui/text-width', () => ({ emWidth: (text) => text.length / 2 }))
Object.assign(document, { fonts: Object.assign(new EventTarget(), { ready: new Promise(() => {}) }) })

const NAMES = ['Mei', 'Tom', 'Priya', 'Omar', 'Lena', 'Dusty', 'Gus', 'Ada']
/** Longer than any control ignores a tap for. */
const PAUSE_MS = 1000

async function pause() {
  await nextTick()
  if (document.querySelector('[aria-busy]')) await vi.dynamicImportSettled()
  await vi.advanceTimersByTimeAsync(PAUSE_MS)
}

const textOf = (element: Element) => element.textContent.replace(/\s+/g, ' ').trim()
const wordsOf = (element: Element) => (element.getAttribute('aria-label') ?? '') + textOf(element)

/** The real player's screen with no browser and no host. A test hands it views, taps it, and reads what it sends. */
export async function openPhone({ tips = false } = {}) {
  await Promise.all([speak('en'), loadEverySet()])
  vi.useFakeTimers()
  showTips.value = tips
  const page = document.body.appendChild(document.createElement('div'))
  const app = createApp(PlayerScreen).use(createPinia())
  app.mount(page)
  onTestFinished(() => {
    app.unmount()
    page.remove()
    vi.useRealTimers()
  })
  let games = 0

  /** An open dialog covers everything else. */
  const front = () => [...document.querySelectorAll('dialog[open]')].pop() ?? page
  const find = (selector: string) => front().querySelector<HTMLElement>(selector) ?? undefined
  const buttons = () => [...front().querySelectorAll('button')]
  /** The button with the fewest words among those that say this. */
  const button = (words: string) =>
    buttons()
      .filter((each) => wordsOf(each).includes(words))
      .sort((a, b) => wordsOf(a).length - wordsOf(b).length)[0]

  return {
    find,
    button,
    read: (part: Element = front()) => textOf(part),
    sent: (): Move[] => host.received.map(({ move }) => move),

    async show(view: GameView, events: GameEvent[] = [], more: Partial<GameUpdate> = {}) {
      host.received.length = 0
      const seats = view.players.map((_, seat) => ({ id: `person ${seat}`, name: NAMES[seat] }))
      const game = { id: `game ${games++}`, view, from: 0, events, ...more }
      host.tell({ type: 'update', room: { seats, watchers: [], settings: { sets: view.sets } }, game })
      await pause()
    },

    async tap(control: HTMLElement | undefined) {
      if (!control) throw new Error(`No such control on a screen that says: ${textOf(front())}`)
      control.click()
      await pause()
    },
  }
}

export type Phone = Awaited<ReturnType<typeof openPhone>>
