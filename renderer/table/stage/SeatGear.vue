<script setup lang="ts">
import { kindOf, type CardId } from '@shared/engine/public'
import { cardFacts } from '@shared/sets/facts'
import { computed } from 'vue'
import GearChip from '../../ui/GearChip.vue'
import { cardName } from '../../ui/names'
import { emWidth } from '../../ui/text-width'
import ShrinkToFit from '../ShrinkToFit.vue'

const props = defineProps<{ cards: CardId[]; align: 'left' | 'right' }>()

const WIDTH = 320
const FONT_SIZE = 29
const CHIP_EM = 2.2

const isWeapon = (card: CardId) => cardFacts(kindOf(card))?.reach !== undefined

/** As the row fills, the weapon loses its name, since its reach still shows. Then every card does. */
const isLabelled = computed(() => {
  const widthOf = (card: CardId, labelled: boolean) =>
    CHIP_EM + Number(isWeapon(card)) + (labelled ? emWidth(cardName(card)) : 0)
  const fits = (rule: (card: CardId) => boolean) =>
    props.cards.reduce((sum, card) => sum + widthOf(card, rule(card)), 0) * FONT_SIZE <= WIDTH
  return [() => true, (card: CardId) => !isWeapon(card)].find(fits) ?? (() => false)
})
</script>

<template>
  <ShrinkToFit :width="WIDTH" :align="align">
    <div class="gear" :style="{ fontSize: `${FONT_SIZE}px` }">
      <GearChip v-for="card in cards" :key="card" class="chip" :card="card" :labelled="isLabelled(card)" />
    </div>
  </ShrinkToFit>
</template>

<style scoped>
.gear {
  display: flex;
  gap: 4px;
}
.chip {
  animation: land 0.25s ease-out;
}
@keyframes land {
  from {
    transform: scale(1.5);
  }
}
</style>
