<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../i18n'
import type { Point } from '../../table/stage/layout'
import CardBack from '../../ui/CardBack.vue'
import GameCard from '../../ui/GameCard.vue'
import { cardLabel } from '../../ui/names'
import { openSheet } from '../sheets/sheets'
import { useShow } from './show'

const { width } = defineProps<{ deck: Point; discard: Point; width: number; labelled?: boolean }>()

const { board } = useShow()
const top = computed(() => board.value?.discard.top)

const placed = ({ x, y }: Point) => ({ left: `${x - width / 2}px`, top: `${y - width * 0.7}px`, width: `${width}px` })

const label = computed(() => {
  const counts = { deck: board.value?.deck ?? 0, discards: board.value?.discard.count ?? 0 }
  return top.value ? t('player.piles.both', { ...counts, card: cardLabel(top.value) }) : t('player.piles.deck', counts)
})
</script>

<template>
  <template v-if="board">
    <div class="pile" :style="placed(deck)" aria-hidden="true" data-overlaps>
      <CardBack class="card" />
      <b>{{ labelled ? t('table.deck', { count: board.deck }) : board.deck }}</b>
    </div>
    <button
      type="button"
      class="pile"
      :style="placed(discard)"
      :aria-label="label"
      :disabled="!top"
      data-overlaps
      @click="top && openSheet({ kind: 'card', card: top })"
    >
      <GameCard v-if="top" class="card askew" :card="top" form="bare" />
      <span v-else class="card empty" />
      <b>{{ labelled ? t('table.discard') : board.discard.count }}</b>
    </button>
  </template>
</template>

<style scoped>
.pile {
  position: absolute;
  display: flex;
  flex-direction: column;
  align-items: center;
  padding: 0;
  color: var(--paper);
}

/* A small pile is still a fair target. */
button::before {
  content: '';
  position: absolute;
  inset: 0 -8px;
}

.card {
  width: 100%;
  aspect-ratio: 200 / 280;
}

.askew {
  transform: rotate(4deg);
}

.empty {
  border: 2px dashed var(--sand);
  border-radius: 10%;
  opacity: 0.5;
}

b {
  margin-top: 0.15em;
  font-size: max(var(--phone-min), 0.9em);
  line-height: 1.1;
  white-space: nowrap;
}
</style>
