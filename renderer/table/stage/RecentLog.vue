<script setup lang="ts">
import type { GameEvent } from '@shared/engine/public'
import { computed } from 'vue'
import { t } from '../../i18n'
import { logLines, type Telling } from '../../story'
import { emWidth } from '../../ui/text-width'
import { useLayout } from './placing'

const props = defineProps<{ events: GameEvent[]; telling: Telling; short?: boolean }>()

/** A little over the font size, since a row ends at a word and is seldom full. */
const PX_PER_EM = 30.5
const ROWS = 4

const layout = useLayout()

/** Long names wrap, and then the oldest lines give way. */
const lines = computed(() => {
  const texts = logLines(props.events, props.telling).map(({ text }) => text)
  const rowsOf = (some: string[]) =>
    some.reduce((sum, text) => sum + Math.ceil((emWidth(text) * PX_PER_EM) / layout.value.bottomCorner), 0)
  return texts.filter(
    (_, index) => index === texts.length - 1 || rowsOf(texts.slice(index)) <= ROWS - Number(props.short),
  )
})
</script>

<template>
  <ol class="log" :style="{ width: `${layout.bottomCorner}px` }" :aria-label="t('table.lastPlays')">
    <li v-for="(line, index) in lines" :key="index">{{ line }}</li>
  </ol>
</template>

<style scoped>
.log {
  position: absolute;
  bottom: 24px;
  left: 40px;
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
