<script setup lang="ts">
import type { Participant, Timeline } from '@shared/evening'
import type { Steering } from '@shared/protocol'
import { computed } from 'vue'
import { t } from '../../i18n'
import { namer } from '../words'

const { timeline, players } = defineProps<{ timeline: Timeline; players: Participant[] }>()
const emit = defineEmits<{ steer: [steering: Steering] }>()

const groups = computed(() => {
  const nameOf = namer(players)
  // The jump lands on the play that led to the elimination, so the replay has to run on from there.
  const falls = timeline.falls.map(({ seat, turn, position }) => ({
    text: t('evening.steer.fall', { name: nameOf(seat), turn }),
    steering: { to: position, paused: false },
  }))
  const turns = timeline.turns.map(({ seat, position }, index) => ({
    text: t('evening.steer.turn', { name: nameOf(seat), turn: index + 1 }),
    steering: { to: position },
  }))
  return [
    { label: t('evening.steer.falls'), choices: falls },
    { label: t('evening.steer.turns'), choices: turns },
  ]
})

function jump({ target }: Event): void {
  const select = target as HTMLSelectElement
  const chosen = groups.value.flatMap<{ steering: Steering }>(({ choices }) => choices)[select.selectedIndex - 1]
  select.selectedIndex = 0
  if (chosen) emit('steer', chosen.steering)
}
</script>

<template>
  <select class="field" :aria-label="t('evening.steer.jump')" @change="jump">
    <option disabled selected>{{ t('evening.steer.jump') }}</option>
    <optgroup v-for="{ label, choices } in groups" :key="label" :label>
      <option v-for="({ text }, index) in choices" :key="index">{{ text }}</option>
    </optgroup>
  </select>
</template>

<style scoped>
select {
  min-width: 0;
  padding-block: 0;
  padding-inline: 0.4em;
}
</style>
