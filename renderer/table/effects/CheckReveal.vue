<script setup lang="ts">
import { faceOf, type EventOf } from '@shared/engine/public'
import { computed } from 'vue'
import { t } from '../../i18n'
import { stakesText } from '../../story'
import GameCard from '../../ui/GameCard.vue'
import { CARD_WIDTH } from '../stage/layout'
import MeaningStrip from '../stage/MeaningStrip.vue'
import { useLayout } from '../stage/placing'
import TurningCard from './TurningCard.vue'

const props = defineProps<{ check: EventOf<'check'>; settled: boolean }>()

const layout = useLayout()

const stakes = computed(() => {
  const { source, pattern, card, lucky } = props.check
  const face = card ? faceOf(card) : undefined
  const matches = face?.suit === pattern.suit && (pattern.ranks?.includes(face.rank) ?? true)
  // The event does not say whether its pattern was hoped for or feared, but the outcome does.
  return stakesText({ source, pattern, feared: matches !== lucky }) ?? ''
})
</script>

<template>
  <TurningCard :from="layout.deck" :width="CARD_WIDTH.middle" :turned="settled">
    <GameCard v-if="check.card" :card="check.card" />
    <span class="verdict slab" :class="{ lucky: check.lucky }">{{
      t(check.lucky ? 'table.lucky' : 'table.unlucky')
    }}</span>
  </TurningCard>
  <MeaningStrip :text="stakes" />
</template>

<style scoped>
.verdict {
  position: absolute;
  top: 244px;
  left: 50%;
  padding: 2px 22px;
  border: 5px solid var(--ink);
  background: var(--target);
  box-shadow: var(--shadow-tv);
  color: var(--cream);
  font-size: 56px;
  white-space: nowrap;
  transform: translateX(-50%) rotate(-5deg);
  animation: stamp 0.45s ease-in;
}
.lucky {
  background: var(--art-heal);
  color: var(--ink);
}
@keyframes stamp {
  from,
  60% {
    transform: translateX(-50%) scale(2.4);
    opacity: 0;
  }
}
</style>
