<script setup lang="ts">
import { t } from '../../i18n'
import { zoneName } from '../../ui/names'
import { at, useLayout } from './placing'
import type { PlacedZones } from './zones'

/** Above the discard pile: the size of a set's other piles, and the direction of play when it is reversed. */
defineProps<{ piles: PlacedZones['piles']; reversed?: boolean }>()

const layout = useLayout()
</script>

<template>
  <div class="notes" :style="at(layout.discard)">
    <p v-if="reversed" class="reversed">{{ t('table.reversed') }}</p>
    <p v-for="{ id, count } in piles" :key="id">
      {{ t('table.pile', { zone: zoneName(id), count }) }}
    </p>
  </div>
</template>

<style scoped>
.notes {
  display: grid;
  gap: 6px;
  width: 116px;
  font-size: var(--tv-min);
  line-height: 26px;
  text-align: center;
  overflow-wrap: anywhere;
  transform: translate(-50%, calc(-100% - 90px));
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
