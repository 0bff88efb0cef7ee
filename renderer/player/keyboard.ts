import { useEventListener } from '@vueuse/core'
import { ref, type Ref } from 'vue'

// A control names its key in `aria-keyshortcuts`. That one attribute tells a screen reader, draws the key cap on a
// laptop and binds the key, so the three cannot disagree.

export const CARD_KEYS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0']
export const SEAT_KEYS = ['A', 'B', 'C', 'D', 'E', 'F', 'G']

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 }

/** The shortcut that a key press stands for, unless it is meant for the browser or a field. */
export function shortcutOf(event: KeyboardEvent): string | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined
  if (event.target instanceof Element && event.target.closest('input, select, textarea')) return undefined
  // By position, since the digits of a French keyboard need Shift.
  if (event.code.startsWith('Digit')) return event.code.slice(-1)
  return event.key.length === 1 ? event.key.toUpperCase() : event.key
}

function stepThroughCards(scope: ParentNode, step: number): void {
  const cards = [...scope.querySelectorAll<HTMLElement>('[data-card]')]
  const at = cards.findIndex((card) => card === document.activeElement)
  cards.at(at < 0 ? Math.min(step, 0) : (at + step) % cards.length)?.focus()
}

/** Binds the keys, and tells whether this player uses them: the caps would only be clutter to anyone else. */
export function useShortcuts(): Ref<boolean> {
  const usesKeys = ref(false)
  useEventListener('keydown', (event) => {
    const shortcut = shortcutOf(event)
    const scope = [...document.querySelectorAll('dialog[open]')].pop() ?? document
    if (!shortcut) return
    if (/^(.|Tab|Arrow.+)$/.test(shortcut)) usesKeys.value = true
    const step = ARROWS[shortcut]
    if (step) return stepThroughCards(scope, step)
    // Enter belongs to a focused control, unless that is the card just chosen.
    if (shortcut === 'Enter' && document.activeElement?.matches('a, button:not([aria-pressed="true"])')) return
    const control = scope.querySelector<HTMLElement>(`[aria-keyshortcuts="${CSS.escape(shortcut)}"]:not([data-held])`)
    if (!control) return
    event.preventDefault()
    if (event.repeat) return
    if (control.matches('[data-card]')) control.focus()
    else if (scope === document && document.activeElement instanceof HTMLElement) document.activeElement.blur()
    control.click()
  })
  return usesKeys
}
