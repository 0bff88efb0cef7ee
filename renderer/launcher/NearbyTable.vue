<script setup lang="ts">
import type { FoundTable } from '@shared/protocol'
import { computed } from 'vue'
import { t } from '../i18n'
import ActionButton from '../ui/ActionButton.vue'
import FitText from '../ui/FitText.vue'
import UiIcon from '../ui/UiIcon.vue'

const { table } = defineProps<{ table: FoundTable }>()

const status = computed(() => {
  if (table.mismatch) return t(`desktop.problem.${table.mismatch}`)
  const state = table.locked ? 'locked' : table.playing ? 'playing' : 'open'
  const seats = t('desktop.join.seats', { players: table.players, seats: table.maxSeats })
  return [t(`desktop.join.${state}`), seats, new URL(table.url).hostname].join(' · ')
})
</script>

<template>
  <ActionButton class="nearby-table" :tone="table.mismatch ? 'paper' : 'gold'">
    <span class="words">
      <FitText class="name" :text="table.name" />
      <span class="status">{{ status }}</span>
    </span>
    <UiIcon :name="table.mismatch ? 'warning' : table.locked ? 'lock' : 'right'" />
  </ActionButton>
</template>

<style scoped>
.nearby-table {
  width: 100%;
  padding: 0.45em 0.8em;
  text-align: start;
}

.words {
  flex: 1;
  min-width: 0;
}

.name {
  font-size: 1.15em;
  line-height: 1.25;
}

.status {
  font: 600 max(13px, 0.9em) var(--font-text);
}
</style>
