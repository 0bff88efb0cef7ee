<script setup lang="ts">
import { kindOf, type CardId, type PlayerView } from '@shared/engine/public'
import { cardFacts } from '@shared/sets/facts'
import { computed } from 'vue'
import { STANCE_MARKS } from '../../pairs/stance'
import GearChip from '../../ui/GearChip.vue'
import { cardName, counterText, markText } from '../../ui/names'
import { emWidth } from '../../ui/text-width'
import ShrinkToFit from '../ShrinkToFit.vue'
import CounterToken from './CounterToken.vue'

const props = defineProps<{ player: PlayerView; align: 'left' | 'right' }>()

const WIDTH = 320
const FONT_SIZE = 29
const CHIP_EM = 2.2

const isWeapon = (card: CardId) => cardFacts(kindOf(card))?.reach !== undefined

/** As the row fills, the weapon loses its name, since its reach still shows. Then every card does. */
const isLabelled = computed(() => {
  const widthOf = (card: CardId, labelled: boolean) =>
    CHIP_EM + Number(isWeapon(card)) + (labelled ? emWidth(cardName(card)) : 0)
  const fits = (rule: (card: CardId) => boolean) =>
    props.player.inPlay.reduce((sum, card) => sum + widthOf(card, rule(card)), 0) * FONT_SIZE <= WIDTH
  return [() => true, (card: CardId) => !isWeapon(card)].find(fits) ?? (() => false)
})
</script>

<template>
  <ShrinkToFit :width="WIDTH" :align="align">
    <div class="gear" :style="{ fontSize: `${FONT_SIZE}px` }">
      <template v-for="card in player.inPlay" :key="card">
        <GearChip class="chip" :card="card" :labelled="isLabelled(card)" />
        <CounterToken
          v-for="(count, id) in player.tokens?.[card]"
          :key="id"
          class="note tokens"
          :counter="id"
          :label="counterText(id, count)"
          :text="count"
        />
      </template>
      <template v-for="(value, id) in player.marks" :key="id">
        <span v-if="!STANCE_MARKS.includes(id)" class="chip note">{{ markText(id, value) }}</span>
      </template>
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
.note {
  display: flex;
  align-items: center;
  padding: 0 6px;
  border: 2px solid var(--ink);
  border-radius: 5px;
  background: var(--cream);
  color: var(--ink);
}
.tokens {
  margin-left: -6px;
}
@keyframes land {
  from {
    transform: scale(1.5);
  }
}
</style>
