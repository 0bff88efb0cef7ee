<script setup lang="ts">
import type { CardId, CardKind } from '@shared/engine/public'
import { cardFacts, SETS, type KnownSet } from '@shared/sets/facts'
import { computed } from 'vue'
import { cardArt, inksOf } from '../art/card-art'
import { CARD_HEIGHT, FRAMES, horizon } from '../art/card-frame'
import { CARD_LAYOUTS, type CardForm } from '../art/card-layout'
import CardIndex from '../art/CardIndex.vue'
import CardText from '../art/CardText.vue'
import DrawingLayer from '../art/DrawingLayer.vue'
import PriceTag from '../art/PriceTag.vue'
import ReachMark from '../art/ReachMark.vue'
import { asKind, cardLabel, cardMeaning, cardName, hasFace } from './names'

const {
  card,
  form = 'titled',
  price,
  affordable = true,
} = defineProps<{
  card: CardId | CardKind
  form?: CardForm
  selected?: boolean
  dimmed?: boolean
  /** What a card that is bought costs now, if that is not its printed price. */
  price?: number
  affordable?: boolean
}>()

const facts = computed(() => cardFacts(asKind(card)))
/** A price is in the first counter of the card's set. */
const tag = computed(() => {
  const { set, price: printed } = facts.value ?? {}
  if (printed === undefined) return undefined
  return { price: price ?? printed, counter: SETS[set as KnownSet].counters?.[0] ?? '' }
})
const inks = computed(() => inksOf(asKind(card)))
const frame = computed(() => FRAMES[facts.value?.colour ?? 'brown'])
const layout = computed(() => CARD_LAYOUTS[form])
const outline = computed(() => frame.value.outline(layout.value.width))
const inner = computed(() => layout.value.width - 30)
const scene = computed(() => {
  const { figure, pictureHeight } = layout.value
  return [frame.value.backdrop(figure.x, figure.y), horizon(inner.value, pictureHeight)]
})
const figurePlace = computed(() => {
  const { x, y, size } = layout.value.figure
  return `translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})`
})
</script>

<template>
  <svg
    class="kit-picture game-card"
    :viewBox="`0 0 ${layout.width} ${CARD_HEIGHT}`"
    role="img"
    :aria-label="cardLabel(card)"
  >
    <path v-if="selected" :d="outline" class="rim" />
    <path :d="outline" class="edge" :style="{ fill: inks.frame }" />
    <DrawingLayer :drawing="frame.trim(layout.width)" />
    <rect x="15" y="15" :width="inner" height="250" class="sheet" />
    <svg x="15" y="15" :width="inner" :height="layout.pictureHeight">
      <rect width="100%" height="100%" :style="{ fill: inks.ground }" />
      <DrawingLayer :drawing="scene" />
      <DrawingLayer :drawing="cardArt(asKind(card)).figure" :transform="figurePlace" />
    </svg>
    <rect x="15" y="15" :width="inner" :height="layout.pictureHeight" class="rule" />
    <ReachMark
      v-if="facts?.reach"
      :reach="facts.reach"
      :x="inner - 44"
      :y="layout.pictureHeight - 44"
      width="56"
      height="56"
    />
    <rect
      v-if="form === 'slim' || form === 'tiny'"
      x="9"
      :y="layout.pictureHeight + 15"
      width="114"
      :height="250 - layout.pictureHeight"
      class="sheet"
    />
    <CardText v-if="layout.title" :text="cardName(card)" :box="layout.title" :x="layout.width / 2" />
    <CardText v-if="layout.meaning" :text="cardMeaning(card)" :box="layout.meaning" :x="layout.width / 2" />
    <CardIndex v-if="hasFace(card)" :card="card" :size="layout.indexSize" />
    <PriceTag v-else-if="tag" v-bind="tag" :affordable :size="layout.indexSize" />
    <path v-if="dimmed" :d="outline" class="veil" />
  </svg>
</template>

<style scoped src="../art/card-sheet.css"></style>

<style scoped>
.game-card {
  overflow: visible;
  stroke-linejoin: round;
}
.rim {
  fill: none;
  stroke: var(--gold);
  stroke-width: 18;
}
</style>
