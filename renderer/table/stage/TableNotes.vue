<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../i18n'
import { zoneName } from '../../ui/names'
import { at, useLayout } from './placing'
import type { PlacedZones } from './zones'

/** Above the two piles: the size of a set's other piles, and the direction of play when it is reversed. */
const { zones, reversed } = defineProps<{ zones: PlacedZones; reversed?: boolean }>()

/** A row of cards needs the place above the discard pile. */
const sides = computed(() => (zones.row ? (['deck'] as const) : (['discard', 'deck'] as const)))

const layout = useLayout()
const notes = computed(() => [
  ...(reversed ? [{ text: t('table.reversed'), isRule: true }] : []),
  ...zones.piles.map(({ id, count }) => ({ text: t('table.pile', { zone: zoneName(id), count }), isRule: false })),
])
</script>

<template>
  <div v-for="(side, turn) in sides" :key="side" class="notes" :style="at(layout[side])">
    <p
      v-for="{ text, isRule } in notes.filter((_, index) => index % sides.length === turn)"
      :key="text"
      :class="{ reversed: isRule }"
    >
      {{ text }}
    </p>
  </div>
</template>

<style scoped>
.notes {
  display: grid;
  gap: 4px;
  width: 136px;
  font-size: var(--tv-min);
  line-height: 24px;
  text-align: center;
  overflow-wrap: anywhere;
  transform: translate(-50%, calc(-100% - 80px));
}
p {
  padding: 2px 4px 4px;
  border-radius: 8px;
  background: var(--ink);
}
.reversed {
  color: var(--gold);
}
</style>
