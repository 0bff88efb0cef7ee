import AxeBuilder from '@axe-core/playwright'
import type { Page } from '@playwright/test'
import { readFileSync } from 'node:fs'

/** Runs in the page, so it can use nothing from outside itself. */
function findLayoutFaults(): string[] {
  type Box = { left: number; top: number; right: number; bottom: number }
  type Item = { kind: 'text' | 'control'; element: Element; name: string; box: Box }
  const SLACK = 2
  const LEAST_TEXT = 13
  const CONTROLS = 'button, a[href], input, select, textarea, summary, [role=button]'
  const AXES = [
    { start: 'left', end: 'right', overflow: 'overflowX' },
    { start: 'top', end: 'bottom', overflow: 'overflowY' },
  ] as const

  const faults = new Set<string>()
  const page = document.documentElement
  const root = [...document.querySelectorAll('dialog:modal')].pop() ?? document.body
  const screen = { left: 0, top: 0, right: page.clientWidth, bottom: page.clientHeight }
  if (page.scrollWidth > page.clientWidth + 1 || page.scrollHeight > page.clientHeight + 1) {
    faults.add(`the page scrolls: it is ${page.scrollWidth}x${page.scrollHeight}`)
  }

  const isShown = (element: Element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest('.visually-hidden, [inert], select *')

  /** The boxes that can cut an element off, innermost first. */
  function* clippers(element: Element | null) {
    let escapes = false
    for (; element && element !== document.body; element = element.parentElement) {
      const style = getComputedStyle(element)
      if (escapes && style.position === 'static' && style.transform === 'none') continue
      if (!['inline', 'contents'].includes(style.display)) yield { style, edge: element.getBoundingClientRect() }
      if (style.position === 'fixed') return
      escapes = style.position === 'absolute'
    }
  }

  /** The button or ticket that a text is printed on, unless it is a badge that is pinned to one. */
  function nearestPlate(element: Element | null): Element | undefined {
    for (; element && element !== root; element = element.parentElement) {
      if (element.matches('button, .paper-ticket')) return element
      if (getComputedStyle(element).position === 'absolute' && !element.matches('.fit-block > *')) return
    }
  }

  const items: Item[] = []
  function add(kind: Item['kind'], element: Element, label: string, box: Box) {
    const name = `${kind} "${label.trim().slice(0, 40)}"`
    const sticksOut = (edge: Box, { start, end }: (typeof AXES)[number]) =>
      box[start] < edge[start] - SLACK || box[end] > edge[end] + SLACK
    for (const { style, edge } of clippers(element)) {
      for (const axis of AXES) {
        if (style[axis.overflow] === 'visible') continue
        if (!/auto|scroll/.test(style[axis.overflow]) && sticksOut(edge, axis)) faults.add(`${name} is cut off`)
        box[axis.start] = Math.max(box[axis.start], edge[axis.start])
        box[axis.end] = Math.min(box[axis.end], edge[axis.end])
        if (box[axis.end] <= box[axis.start]) return
      }
    }
    if (AXES.some((axis) => sticksOut(screen, axis))) faults.add(`${name} is off the screen`)
    const plate = kind === 'text' && nearestPlate(element)?.getBoundingClientRect()
    if (plate && AXES.some((axis) => sticksOut(plate, axis))) faults.add(`${name} spills over its edge`)
    if (!element.closest('[data-overlaps]')) items.push({ kind, element, name, box })
  }

  for (const control of root.querySelectorAll(CONTROLS)) {
    if (!isShown(control)) continue
    const { left, top, right, bottom } = control.getBoundingClientRect()
    add('control', control, control.ariaLabel ?? control.textContent, { left, top, right, bottom })
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT)
  const range = document.createRange()
  while (texts.nextNode()) {
    const { parentElement: element, textContent: text } = texts.currentNode
    if (!element || !text?.trim() || !isShown(element)) continue
    // The print on a drawn card scales with its card.
    const size = parseFloat(getComputedStyle(element).fontSize)
    if (size < LEAST_TEXT - 0.05 && element.closest('.player-screen') && !element.closest('svg')) {
      faults.add(`text "${text.trim().slice(0, 40)}" is under ${LEAST_TEXT} px`)
    }
    range.selectNode(texts.currentNode)
    for (const { left, top, right, bottom, height } of range.getClientRects()) {
      // A line's box is a good deal taller than its letters.
      add('text', element, text, { left, right, top: top + height / 4, bottom: bottom - height / 4 })
    }
  }

  items.forEach((a, index) => {
    for (const b of items.slice(index + 1)) {
      if (a.kind !== b.kind || a.element === b.element) continue
      if (a.kind === 'control' && a.element.contains(b.element)) continue
      const shared = AXES.map(
        ({ start, end }) => Math.min(a.box[end], b.box[end]) - Math.max(a.box[start], b.box[start]),
      )
      if (shared.every((length) => length > SLACK)) faults.add(`${a.name} overlaps ${b.name}`)
    }
  })

  // An effect takes no taps, so it is made to for a moment: hit testing then follows its outline and its stacking.
  const isPainted = (element: Element) => {
    if (element instanceof SVGElement) return element instanceof SVGGeometryElement
    const { backgroundColor, backgroundImage } = getComputedStyle(element)
    return backgroundImage !== 'none' || backgroundColor !== 'rgba(0, 0, 0, 0)'
  }
  const painted = [...root.querySelectorAll<HTMLElement | SVGElement>('[data-effects] *')].filter(isPainted)
  for (const { style } of painted) style.pointerEvents = 'visiblePainted'
  for (const { kind, element, name, box } of painted.length ? items : []) {
    if (kind !== 'text' || element.closest('[data-effects]')) continue
    for (let x = box.left + SLACK; x < box.right - SLACK; x += SLACK * 2) {
      const top = document.elementFromPoint(x, (box.top + box.bottom) / 2)
      if (top?.closest('[data-effects]')) faults.add(`${name} is covered by an effect`)
    }
  }
  for (const { style } of painted) style.pointerEvents = ''
  return [...faults]
}

/**
 * Page scroll, small text on a player's screen, text that spills over its button or ticket, and text or controls that
 * are cut off. Outside a `data-overlaps` box, also those that lie on one another, and text under anything in a
 * `data-effects` box.
 */
export const layoutFaults = (page: Page) => page.evaluate(findLayoutFaults)

const axeSource = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8')

export async function axeFaults(page: Page): Promise<string[]> {
  // Legacy mode saves opening a second page, which only frames from other origins need.
  const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().options({ resultTypes: ['violations'] })
  const { violations } = await axe.analyze()
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`))
}

/** Resolves once fonts, finite animations and whatever follows a resize are done. */
export const settle = (page: Page) =>
  page.evaluate(async () => {
    const frame = () => new Promise(requestAnimationFrame)
    await frame()
    await document.fonts.ready
    const brief = document.getAnimations().filter(({ effect }) => Number(effect?.getComputedTiming().endTime) < 1000)
    await Promise.allSettled(brief.map(({ finished }) => finished))
    await frame()
  })
