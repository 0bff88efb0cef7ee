<script setup lang="ts">
import type { Board } from '@shared/engine/public'
import { t } from '../../i18n'
import { at, useLayout } from './placing'

// Apart from the piles, so that a shot passes over the cards and under their labels.
defineProps<{ board: Board }>()

const layout = useLayout()
</script>

<template>
  <p class="pile-label" :style="at(layout.deck)">{{ t('table.deck', { count: board.deck }) }}</p>
  <p class="pile-label" :style="at(layout.discard)">{{ t('table.discard') }}</p>
</template>

<style scoped>
.pile-label {
  padding: 0 10px 2px;
  border-radius: 8px;
  background: var(--ink);
  white-space: nowrap;
  transform: translate(-50%, 66px);
}
</style>
