<script setup lang="ts">
import type { Tally } from '@shared/season'
import { t } from '../i18n'
import FitText from '../ui/FitText.vue'

/** The bar is as long as the games, against the `most` in its list, and filled as far as the wins. */
defineProps<{ label: string; tally: Tally; most: number; ink: string }>()
</script>

<template>
  <li>
    <span class="picture"><slot /></span>
    <FitText :text="label" :min="0.87" />
    <span class="record">{{ t('season.record', { wins: tally.wins, games: tally.games }) }}</span>
    <span v-if="tally.games" class="games" :style="{ width: `${(100 * tally.games) / most}%` }">
      <i :style="{ width: `${(100 * tally.wins) / tally.games}%`, background: ink }" />
    </span>
  </li>
</template>

<style scoped>
li {
  display: grid;
  grid-template: auto 0.8em / 2.3em minmax(0, 1fr) auto;
  align-items: center;
  gap: 0.1em 0.5em;
}
.picture {
  display: grid;
  grid-row: span 2;
}
.record {
  color: var(--soft);
  font-size: 0.87em;
}
.games {
  display: flex;
  grid-column: 2 / span 2;
  min-width: 0.6em;
  height: 100%;
  border: 0.1em solid var(--ink);
  background: var(--cream);
}
</style>
