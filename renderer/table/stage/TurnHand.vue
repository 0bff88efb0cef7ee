<script setup lang="ts">
import type { CardId } from '@shared/engine/public'
import { t } from '../../i18n'
import FitText from '../../ui/FitText.vue'
import GameCard from '../../ui/GameCard.vue'
import ShrinkToFit from '../ShrinkToFit.vue'
import { useLayout } from './placing'

/** In a replay, the hand of whoever's turn it is, large enough to read from the sofa. */
defineProps<{ name: string; cards: CardId[] }>()

const layout = useLayout()
</script>

<template>
  <section class="turn-hand" :style="{ width: `${layout.bottomCorner - 20}px` }">
    <FitText class="whose" :text="t('table.handOf', { name })" />
    <ShrinkToFit :width="layout.bottomCorner - 20" align="left">
      <div class="cards">
        <GameCard v-for="card in cards" :key="card" class="card" :card />
        <p v-if="cards.length === 0" class="none">{{ t('player.noCards') }}</p>
      </div>
    </ShrinkToFit>
  </section>
</template>

<style scoped>
.turn-hand {
  position: absolute;
  bottom: 12px;
  left: 40px;
}
.whose {
  font-weight: 700;
}
.cards {
  display: flex;
  align-items: center;
  gap: 6px;
  height: 148px;
}
.card {
  width: 102px;
}
.none {
  align-self: start;
  color: var(--haze);
}
</style>
