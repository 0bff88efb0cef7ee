/**
 * Runs in a page, and makes each guard of `renderer/ui/guard.ts` end as it begins. A test taps far sooner than a
 * person, and would spend most of its time waiting.
 */
export function skipGuards(): void {
  const wait = window.setTimeout
  Object.assign(window, {
    // A method, since tsx would name an arrow function with a helper that the page lacks.
    setTimeout(action: (...values: unknown[]) => void, ms?: number, ...values: unknown[]) {
      return values[0] instanceof Element ? void action(...values) : wait(action, ms, ...values)
    },
  })
}
