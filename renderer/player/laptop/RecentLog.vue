<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import { logLines } from '../../story'
import UiIcon from '../../ui/UiIcon.vue'
import { toneOf } from '../notes/news'
import { usePlay } from '../play'
import { foldLog } from '../preferences'
import { useShow } from '../stage/show'

const RECENT_EVENTS = 40

const session = useSession()
const play = usePlay()
const { position } = useShow()

/** The latest comes first in the page and last on the screen, which keeps the list scrolled to it. */
const lines = computed(() => {
  const from = Math.max(0, position.value - RECENT_EVENTS)
  const told = logLines(session.log.slice(from, position.value), play.telling)
  return told.map((line) => ({ text: line.text, tone: toneOf(line, play.me?.seat) })).reverse()
})
</script>

<template>
  <aside class="recent-log" :class="{ folded: foldLog }" :aria-label="t('player.log.title')">
    <button type="button" :aria-expanded="!foldLog" @click="foldLog = !foldLog">
      {{ t('table.lastPlays') }}<UiIcon :name="foldLog ? 'up' : 'down'" />
    </button>
    <ol v-if="!foldLog" tabindex="0" :aria-label="t('table.lastPlays')">
      <li v-for="({ text, tone }, index) in lines" :key="index" :class="tone">{{ text }}</li>
    </ol>
  </aside>
</template>

<style scoped>
.recent-log {
  display: flex;
  flex-direction: column;
  align-self: end;
  height: calc(100% - 0.8em);
  margin: 0 1em 0.4em 0.4em;
  border: 2px solid var(--wine);
  border-radius: 0.6em;
  background: var(--ink);
  font-size: max(var(--phone-min), 0.95em);
}

.folded {
  height: auto;
}

button {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: space-between;
  height: 2.2em;
  padding: 0 0.7em;
  border-radius: 0.45em;
  background: var(--plum);
  color: var(--paper);
  font-weight: 700;
}

ol {
  display: flex;
  flex: 1 1 0;
  flex-direction: column-reverse;
  gap: 0.2em;
  padding: 0.3em 0.7em;
  overflow-y: auto;
  overflow-wrap: anywhere;
  scrollbar-color: var(--wine) transparent;
  scrollbar-width: thin;
  color: var(--haze);
  line-height: 1.2;
}

li:first-child {
  color: var(--paper);
}

ol .bad {
  color: var(--alarm);
}

ol .good {
  color: var(--gold);
}
</style>
