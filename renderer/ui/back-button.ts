import { onBeforeUnmount, onMounted } from 'vue'

// Each open dialog has a step in the browser's history, so Back closes it instead of leaving the game. A dialog that is
// closed in another way leaves its step for the next one: going back takes time, and would close that one too.

/** How to close each open dialog, the topmost last. */
const closers: (() => void)[] = []

const stepsInHistory = () => (history.state as { dialogs?: number } | null)?.dialogs ?? 0
let steps = stepsInHistory()

addEventListener('popstate', ({ state }) => {
  // An address that was typed in has no state.
  const wentBack = state !== null && stepsInHistory() < steps
  steps = stepsInHistory()
  const close = closers[closers.length - 1]
  if (close) close()
  // The step was left over, and must not use up the press.
  else if (wentBack) history.back()
})

export function useBackButton(close: () => void): void {
  onMounted(() => {
    const dialogs = closers.push(close)
    // The state also holds this device's seat, where storage is refused.
    if (dialogs > stepsInHistory()) history.pushState({ ...history.state, dialogs }, '')
    steps = stepsInHistory()
  })
  onBeforeUnmount(() => closers.splice(closers.indexOf(close), 1))
}
