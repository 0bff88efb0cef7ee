import { useEventListener } from '@vueuse/core'
import { computed, shallowRef } from 'vue'

export function moved<Item>(items: readonly Item[], from: number, to: number): Item[] {
  const rest = items.filter((_, index) => index !== from)
  return [...rest.slice(0, to), ...items.slice(from, from + 1), ...rest.slice(to)]
}

/** Dragging the rows of a list up and down, by finger or mouse. Rows only slide until one is dropped. */
export function useDragOrder(list: () => HTMLElement | null, drop: (from: number, to: number) => Promise<unknown>) {
  const drag = shallowRef<{ from: number; tops: number[]; grabbedAt: number; offset: number }>()

  // Measured from the list, which may scroll meanwhile.
  const heightOf = ({ clientY }: PointerEvent) => clientY - (list()?.getBoundingClientRect().top ?? 0)

  const target = computed(() => {
    if (!drag.value) return -1
    const { from, tops, offset } = drag.value
    const gaps = tops.map((top) => Math.abs(top - (tops[from] ?? 0) - offset))
    return gaps.indexOf(Math.min(...gaps))
  })

  function grab(from: number, event: PointerEvent): void {
    const tops = Array.from(list()?.children ?? [], (row) => row.getBoundingClientRect().top)
    drag.value = { from, tops, grabbedAt: heightOf(event), offset: 0 }
  }

  /** How far the row is from its place, in pixels. */
  function shiftOf(row: number): number {
    if (!drag.value) return 0
    const { from, tops, offset } = drag.value
    if (row === from) return offset
    const place = moved([...tops.keys()], from, target.value).indexOf(row)
    return (tops[place] ?? 0) - (tops[row] ?? 0)
  }

  useEventListener('pointermove', (event) => {
    if (drag.value) drag.value = { ...drag.value, offset: heightOf(event) - drag.value.grabbedAt }
  })
  useEventListener('pointercancel', () => (drag.value = undefined))
  useEventListener('pointerup', () => {
    if (drag.value && target.value !== drag.value.from) void drop(drag.value.from, target.value)
    drag.value = undefined
  })

  return { dragged: computed(() => drag.value?.from), grab, shiftOf }
}
