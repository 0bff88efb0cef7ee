import { onBeforeUnmount, onMounted, type Directive } from 'vue'

// A tap that was meant for one control must not land on another that takes its place. So a guarded control ignores
// input for a moment after it appears, changes its meaning or is uncovered. Keys end in a click, and are stopped too.

/** More than a double tap takes, or a finger needs to stop. */
const GUARD_MS = 600

/** The player has just called the control up with a tap somewhere else, and may go straight on to it. */
export const SUMMONED = Symbol('summoned')

/** What a press would do, which by default is the control's text. `false` says that it is harmless. */
type Meaning = string | typeof SUMMONED | false | undefined

interface Guard {
  meaning: Meaning
  timer?: number
  /** The first press that the control accepts. One that began earlier was aimed at something else. */
  firstPress: number
}

const guards = new Map<Element, Guard>()
let presses = 0
let isPressing = false

function lower(element: Element, guard: Guard): void {
  clearTimeout(guard.timer)
  guard.timer = undefined
  element.removeAttribute('aria-disabled')
}

function expire(element: Element, guard: Guard): void {
  lower(element, guard)
  guard.firstPress = presses + 1
}

function raise(element: Element, guard: Guard): void {
  clearTimeout(guard.timer)
  element.setAttribute('aria-disabled', 'true')
  guard.timer = window.setTimeout(expire, GUARD_MS, element, guard)
}

function raiseAll(): void {
  for (const [element, guard] of guards) if (guard.meaning !== false) raise(element, guard)
}

const guardsAround = (event: Event): Guard[] =>
  event.composedPath().flatMap((target) => {
    const guard = target instanceof Element && guards.get(target)
    return guard && guard.meaning !== false ? [guard] : []
  })

function beginPress(): void {
  presses++
  isPressing = true
}

function onKeyDown(event: KeyboardEvent): void {
  if (!event.repeat) beginPress()
  // A held Enter clicks again and again, and would outlast any guard.
  else if (event.key === 'Enter' && guardsAround(event).length) event.preventDefault()
}

function onClick(event: MouseEvent): void {
  const press = isPressing ? presses : Infinity
  isPressing = false
  // Enter in a field clicks the form's button, and whoever has typed means it.
  if (event.detail === 0 && document.activeElement instanceof HTMLInputElement) return
  if (guardsAround(event).every(({ timer, firstPress }) => timer === undefined && press >= firstPress)) return
  event.preventDefault()
  event.stopPropagation()
}

addEventListener('pointerdown', beginPress, true)
addEventListener('pointercancel', () => (isPressing = false), true)
addEventListener('keydown', onKeyDown, true)
// Space clicks only once it is released.
addEventListener('keyup', ({ key }) => (isPressing &&= key === ' '), true)
addEventListener('click', onClick, true)
// To someone who unlocks their phone, everything on it is new.
document.addEventListener('visibilitychange', raiseAll)

function update(element: Element, { value }: { value: Meaning }): void {
  const meaning = value ?? element.textContent ?? ''
  const guard = guards.get(element) ?? { meaning: undefined, firstPress: 0 }
  guards.set(element, guard)
  if (meaning === guard.meaning) return
  guard.meaning = meaning
  if (typeof meaning === 'string') raise(element, guard)
  else lower(element, guard)
}

/** `v-guard="meaning"` guards a control, or all the controls inside an element. */
export const vGuard: Directive<Element, Meaning> = {
  mounted: update,
  updated: update,
  beforeUnmount(element) {
    clearTimeout(guards.get(element)?.timer)
    guards.delete(element)
  },
}

export const hasGuardUp = (container: Element): boolean =>
  [...guards].some(([element, { timer }]) => timer !== undefined && container.contains(element))

/** For a sheet or a banner: as it comes and goes, it moves and uncovers other controls. */
export function useCover(): void {
  onMounted(raiseAll)
  onBeforeUnmount(raiseAll)
}
