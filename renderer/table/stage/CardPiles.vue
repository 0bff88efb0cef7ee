<script setup lang="ts">
import type { Board } from '@shared/engine/public'
import CardBack from '../../ui/CardBack.vue'
import GameCard from '../../ui/GameCard.vue'
import { CARD_WIDTH } from './layout'
import { cardAt, useLayout } from './placing'

defineProps<{ board: Board }>()

const layout = useLayout()
</script>

<template>
  <div :style="cardAt(layout.deck, CARD_WIDTH.pile)">
    <div class="place" :class="{ stacked: board.deck > 1 }"><CardBack v-if="board.deck" class="card" /></div>
  </div>
  <div :style="cardAt(layout.discard, CARD_WIDTH.pile)">
    <div class="place" :class="{ stacked: board.discard.count > 1 }">
      <GameCard v-if="board.discard.top" class="card askew" :card="board.discard.top" form="bare" />
    </div>
  </div>
</template>

<style scoped>
.place {
  position: relative;
  width: 100%;
  height: 146px;
  border-radius: 9px;
  outline: 3px dashed var(--sand);
  outline-offset: -8px;
  background: rgb(31 18 25 / 35%);
}
.stacked {
  outline: none;
  background: var(--sand);
  box-shadow:
    0 0 0 2px var(--ink),
    0 6px 0 var(--sand),
    0 7px 0 2px var(--ink);
}
.card {
  position: relative;
  width: 100%;
}
.askew {
  transform: rotate(4deg);
}
</style>
