<script setup lang="ts">
import type { CardId, CardKind } from '@shared/engine/public'
import { computed } from 'vue'
import { cardArt, inksOf } from '../art/card-art'
import { EVENT_LAYOUT } from '../art/card-layout'
import CardText from '../art/CardText.vue'
import { circle, flat, rays, repeat } from '../art/drawing'
import DrawingLayer from '../art/DrawingLayer.vue'
import { asKind, cardMeaning, cardName } from './names'

const { card } = defineProps<{ card: CardId | CardKind }>()

const { width, height, title, meaning } = EVENT_LAYOUT
const WORDS_X = 281
const RAYS = flat(rays(63, 78, 130, 14), 'paper', 0.35)
const BULBS = flat(
  repeat(18, (column) => [10, 182].map((y) => circle(14 + column * 24, y, 3.5)).join('')) +
    repeat(6, (row) => [10, 426].map((x) => circle(x, 34.5 + row * 24.6, 3.5)).join('')),
  'cream',
)

const inks = computed(() => inksOf(asKind(card)))
</script>

<template>
  <svg
    class="kit-picture"
    :viewBox="`0 0 ${width} ${height}`"
    role="img"
    :aria-label="`${cardName(card)}: ${cardMeaning(card)}`"
  >
    <rect x="2" y="2" :width="width - 4" :height="height - 4" rx="12" class="edge" :style="{ fill: inks.frame }" />
    <DrawingLayer v-if="inks.bulbs" :drawing="BULBS" />
    <rect
      v-else
      x="10"
      y="10"
      :width="width - 20"
      :height="height - 20"
      rx="5"
      class="trim"
      :style="{ stroke: inks.ground }"
    />
    <rect x="18" y="18" :width="width - 36" height="156" class="sheet" />
    <svg x="18" y="18" width="126" height="156">
      <rect width="126" height="156" :style="{ fill: inks.ground }" />
      <DrawingLayer :drawing="RAYS" />
      <DrawingLayer :drawing="cardArt(asKind(card)).figure" transform="translate(13 28)" />
    </svg>
    <rect x="18" y="18" width="126" height="156" class="rule" />
    <CardText :text="cardName(card)" :box="title" :x="WORDS_X" />
    <CardText :text="cardMeaning(card)" :box="meaning" :x="WORDS_X" />
  </svg>
</template>

<style scoped src="../art/card-sheet.css"></style>

<style scoped>
.trim {
  fill: none;
  stroke-width: 3;
}
</style>
