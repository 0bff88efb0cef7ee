<script setup lang="ts">
import type { ShownTally } from '@shared/protocol'
import { computed, shallowRef, watchEffect } from 'vue'
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import type { Layout } from '../../table/stage/layout'
import { at } from '../../table/stage/placing'
import TallyChip from './TallyChip.vue'

/** `position` is how many events the table has shown. */
const { layout, position } = defineProps<{ layout: Layout; position: number }>()

const session = useSession()

// The points must not tell how a shot ends before the table does.
const tallies = shallowRef<ShownTally[]>([])
watchEffect(() => {
  const latest = session.evening.tallies ?? []
  if (latest.every(({ last }) => (last?.at ?? 0) <= position)) tallies.value = latest
})

const seated = computed(() =>
  tallies.value.flatMap((tally) => {
    const seat = session.room?.seats.findIndex(({ id }) => id === tally.id) ?? -1
    const spot = layout.seats[seat]
    // It hangs where the cards in play would be.
    return spot && session.view?.players[seat]?.dead ? [{ tally, style: at(spot.play) }] : []
  }),
)
const watching = computed(() =>
  tallies.value.flatMap((tally) => {
    const watcher = session.room?.watchers.find(({ id }) => id === tally.id)
    return watcher ? [{ tally, name: watcher.name }] : []
  }),
)
const keyOf = ({ id, last }: ShownTally) => `${id} ${last?.at}`
</script>

<template>
  <div v-if="tallies.length" class="prediction-board" role="group" :aria-label="t('predict.title')">
    <TallyChip v-for="{ tally, style } in seated" :key="keyOf(tally)" class="seated" :tally :style />
    <div class="watching">
      <TallyChip v-for="{ tally, name } in watching" :key="keyOf(tally)" :tally :name />
    </div>
  </div>
</template>

<style scoped>
.prediction-board {
  position: absolute;
  inset: 0;
  pointer-events: none;
}
.seated {
  transform: translate(-50%, -35%);
}
.watching {
  position: absolute;
  bottom: 138px;
  left: 28px;
  display: flex;
  gap: 8px;
}
</style>
