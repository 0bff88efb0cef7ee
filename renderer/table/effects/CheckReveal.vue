<script setup lang="ts">
import { matchesPattern, type EventOf } from '@shared/engine/public'
import { computed } from 'vue'
import { stakesText } from '../../story'
import GameCard from '../../ui/GameCard.vue'
import { CARD_WIDTH } from '../stage/layout'
import MeaningStrip from '../stage/MeaningStrip.vue'
import { useLayout } from '../stage/placing'
import LuckStamp from './LuckStamp.vue'
import TurningCard from './TurningCard.vue'

const props = defineProps<{ check: EventOf<'check'>; settled: boolean }>()

const layout = useLayout()

const stakes = computed(() => {
  const { source, pattern, card, suit, lucky } = props.check
  // The event does not say whether its pattern was hoped for or feared, but the outcome does.
  return stakesText({ source, pattern, feared: matchesPattern(card, pattern, suit) !== lucky }) ?? ''
})
</script>

<template>
  <TurningCard :from="layout.deck" :width="CARD_WIDTH.middle" :turned="settled">
    <GameCard v-if="check.card" :card="check.card" />
    <LuckStamp class="stamp" :lucky="check.lucky" />
  </TurningCard>
  <MeaningStrip :text="stakes" />
</template>

<style scoped>
.stamp {
  top: 244px;
  font-size: 56px;
}
</style>
