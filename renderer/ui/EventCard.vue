<script setup lang="ts">
import type { CardId, CardKind } from '@shared/engine/public'
import { computed } from 'vue'
import { cardArt, inksOf } from '../art/card-art'
import { EVENT_LAYOUTS, type EventForm } from '../art/card-layout'
import CardText from '../art/CardText.vue'
import { box, circle, flat, rays, repeat, star, transformed } from '../art/drawing'
import DrawingLayer from '../art/DrawingLayer.vue'
import { eventScene } from '../art/event-scene'
import { asKind, cardMeaning, cardName } from './names'

const { card, form = 'strip' } = defineProps<{ card: CardId | CardKind; form?: EventForm; dimmed?: boolean }>()

const art = computed(() => cardArt(asKind(card)))
const inks = computed(() => inksOf(asKind(card)))
const layout = computed(() => EVENT_LAYOUTS[form])
const outline = computed(() => {
  const { width, height, border } = layout.value
  return { x: 2, y: 2, width: width - 4, height: height - 4, rx: border * 0.7 }
})

/** Bulbs, or a line with a stud in each corner, along the middle of the frame. */
const trim = computed(() => {
  const { width, height, border } = layout.value
  const inset = border / 2 + 1
  const [across, down] = [width - 2 * inset, height - 2 * inset]
  const round = (columns: number, rows: number, stud: (x: number, y: number) => string) =>
    repeat(columns + 1, (at) => [0, down].map((y) => stud(inset + (at * across) / columns, inset + y)).join('')) +
    repeat(rows - 1, (at) => [0, across].map((x) => stud(inset + x, inset + ((at + 1) * down) / rows)).join(''))
  const gaps = (length: number) => Math.round(length / border / 1.35)
  const { bulbs, ground } = inks.value
  if (bulbs)
    return flat(
      round(gaps(across), gaps(down), (x, y) => circle(x, y, border / 5)),
      'cream',
    )
  return [
    { d: box(inset, inset, across, down), fill: 'none', stroke: ground, 'stroke-width': border / 6 },
    { d: round(1, 1, (x, y) => star(x, y, border / 2.6, border / 3.7, 4)), fill: ground, stroke: 'none' },
  ]
})

const picture = computed(() => {
  const { picture, figureSize } = layout.value
  const [x, y] = [picture.width / 2, picture.height * (form === 'poster' ? 0.53 : 0.5)]
  return [
    form === 'poster'
      ? eventScene(art.value.setting ?? 'desert-day', inks.value)
      : flat(rays(x, y, 160, 14), 'paper', 0.35),
    transformed(`translate(${x} ${y}) scale(${figureSize / 100}) translate(-50 -50)`, art.value.figure),
  ]
})
</script>

<template>
  <svg
    class="kit-picture"
    :viewBox="`0 0 ${layout.width} ${layout.height}`"
    role="img"
    :aria-label="`${cardName(card)}: ${cardMeaning(card)}`"
  >
    <rect v-bind="outline" class="edge" :style="{ fill: inks.frame }" />
    <DrawingLayer :drawing="trim" />
    <g :transform="`translate(${layout.border} ${layout.border})`">
      <rect :width="layout.width - 2 * layout.border" :height="layout.height - 2 * layout.border" class="sheet" />
      <svg v-bind="layout.picture">
        <rect v-bind="layout.picture" :style="{ fill: inks.ground }" />
        <DrawingLayer :drawing="picture" />
      </svg>
      <rect v-bind="layout.picture" class="rule" />
    </g>
    <CardText :text="cardName(card)" :box="layout.title" :x="layout.wordsX" />
    <CardText v-if="layout.meaning" :text="cardMeaning(card)" :box="layout.meaning" :x="layout.wordsX" />
    <rect v-if="dimmed" v-bind="outline" class="veil" />
  </svg>
</template>

<style scoped src="../art/card-sheet.css"></style>
