import type { Page } from '@playwright/test'

/** Runs in the page, so it can use nothing from outside itself. */
function findWordFaults(typed: string[]): string[] {
  /** A name of up to this many letters has room everywhere. */
  const SHORT_NAME = 6
  /** Chinese prose may break anywhere, but a label of up to this many characters only between words. */
  const CHINESE_LABEL = 8

  const faults = new Set<string>()
  const root = [...document.querySelectorAll('dialog:modal')].pop() ?? document.body
  const longNames = typed.filter((name) => name.length > SHORT_NAME)
  const quoted = (text: string) => `text "${text.trim().slice(0, 60)}"`
  const hasLongName = (text: string) => longNames.some((name) => text.includes(name))
  const isShown = (element: Element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest('.visually-hidden, [inert], select *')

  for (const element of [...root.querySelectorAll<HTMLElement>('*')].filter(isShown)) {
    const whole = element.dataset.shortened
    if (whole && !hasLongName(whole)) faults.add(`${quoted(whole)} is shortened`)

    if (element.scrollHeight <= element.clientHeight + 2) continue
    const { overflowY, scrollbarWidth } = getComputedStyle(element)
    if (/auto|scroll/.test(overflowY) && scrollbarWidth === 'none' && !hasLongName(element.textContent)) {
      faults.add(`${quoted(element.textContent)} runs on out of sight`)
    }
  }

  const words = new Intl.Segmenter(document.documentElement.lang || 'en', { granularity: 'word' })
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT)
  const range = document.createRange()
  function linesOf(node: Node, start: number, end: number): number {
    range.setStart(node, start)
    range.setEnd(node, end)
    return new Set([...range.getClientRects()].filter(({ width }) => width > 0).map(({ top }) => Math.round(top))).size
  }

  while (texts.nextNode()) {
    const node = texts.currentNode
    const text = node.textContent ?? ''
    if (!node.parentElement || !isShown(node.parentElement) || linesOf(node, 0, text.length) < 2) continue
    for (const { segment, index } of words.segment(text)) {
      if (!/\p{L}/u.test(segment) || longNames.some((name) => name.includes(segment))) continue
      if (/\p{sc=Han}/u.test(segment) && text.trim().length > CHINESE_LABEL) continue
      // A soft hyphen allows a break. The hyphen that it then shows is counted to the letter after it.
      for (const { 0: part, index: at } of segment.matchAll(/(?<!\u00ad)[^\u00ad]+/g)) {
        if (linesOf(node, index + at, index + at + part.length) > 1) faults.add(`the word "${segment}" is broken`)
      }
    }
  }
  return [...faults]
}

/**
 * Text that is shortened with an ellipsis, that scrolls with nothing to show it, or that breaks inside a word.
 * `typed` is what people have typed: a long name may cause any of these.
 */
export const wordFaults = (page: Page, typed: string[]) => page.evaluate(findWordFaults, typed)
