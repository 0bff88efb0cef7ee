<script setup lang="ts">
import type { GameEvent } from '@shared/engine/public'
import { computed } from 'vue'
import { t } from '../../i18n'
import { logLines, type Telling } from '../../story'
import { emWidth } from '../../ui/text-width'

const props = defineProps<{ events: GameEvent[]; telling: Telling }>()

/** A little under a full row, since a row ends at a word. */
const ROW_EM = 21
const ROWS = 4

/** Long names wrap, and then the oldest lines give way. */
const lines = computed(() => {
  const texts = logLines(props.events, props.telling).map(({ text }) => text)
  const rowsOf = (some: string[]) => some.reduce((sum, text) => sum + Math.ceil(emWidth(text) / ROW_EM), 0)
  return texts.filter((_, index) => index === texts.length - 1 || rowsOf(texts.slice(index)) <= ROWS)
})
</script>

<template>
  <ol class="log" :aria-label="t('table.lastPlays')">
    <li v-for="(line, index) in lines" :key="index">{{ line }}</li>
  </ol>
</template>

<style scoped>
.log {
  position: absolute;
  bottom: 24px;
  left: 40px;
  width: 640px;
  margin: 0;
  padding: 0;
  color: var(--haze);
  line-height: 36px;
  list-style: none;
  overflow-wrap: anywhere;
}
li:last-child {
  color: var(--paper);
  font-weight: 700;
}
</style>
