<script setup lang="ts">
import type { CardId } from '@shared/engine/public'
import GameCard from '../../ui/GameCard.vue'
import ShrinkToFit from '../ShrinkToFit.vue'

defineProps<{ cards: CardId[]; align: 'left' | 'right' }>()
</script>

<template>
  <ShrinkToFit :width="290" :align="align">
    <div class="cards">
      <GameCard v-for="card in cards" :key="card" class="card" :card="card" form="bare" />
    </div>
  </ShrinkToFit>
</template>

<style scoped>
.cards {
  display: flex;
  gap: 2px;
}
.card {
  width: 48px;
}
</style>
