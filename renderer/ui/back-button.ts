import { onBeforeUnmount, onMounted } from 'vue'

// Each open dialog has a step in the browser's history, so Back closes it instead of leaving the game. A dialog that is
// closed in another way leaves its step for the next one: going back takes time, and would close that one too.

/** How to close each open dialog, the topmost last. */
const closers: (() => void)[] = []

addEventListener('popstate', () => closers[closers.length - 1]?.())

export function useBackButton(close: () => void): void {
  onMounted(() => {
    const dialogs = closers.push(close)
    const state = history.state as { dialogs?: number } | null
    // The state also holds this device's seat, where storage is refused.
    if (dialogs > (state?.dialogs ?? 0)) history.pushState({ ...state, dialogs }, '')
  })
  onBeforeUnmount(() => closers.splice(closers.indexOf(close), 1))
}
