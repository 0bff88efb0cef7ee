<script setup lang="ts">
import { t } from '../../i18n'
import GameLog from '../notes/GameLog.vue'
import { usePlay } from '../play'
import CardPiles from './CardPiles.vue'

const RECENT_EVENTS = 80

const play = usePlay()
</script>

<template>
  <aside class="side-panel" :aria-label="t('player.log.title')">
    <CardPiles class="piles" large />
    <GameLog class="log" :last-events="RECENT_EVENTS" />
    <p v-if="play.me" class="keys">{{ t('player.keys') }}</p>
  </aside>
</template>

<style scoped>
.side-panel {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: 0.8em;
  padding: 1em 0.9em 0.7em;
  border-left: 2px solid var(--brown);
  background: var(--ink);
}

.piles {
  --pile-width: min(5em, 12vh);
}

.log {
  overflow-y: auto;
  font-size: 0.88em;
  scrollbar-color: var(--wine) transparent;
}

.keys {
  padding-top: 0.6em;
  border-top: 2px solid var(--plum);
  color: var(--haze);
  font-size: max(var(--phone-min), 0.75em);
  line-height: 1.25;
}
</style>
