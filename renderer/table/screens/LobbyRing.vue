<script setup lang="ts">
import { byRank, standingsWith, totalWins, type Scoreboard } from '@shared/evening'
import type { RoomView } from '@shared/protocol'
import { refAutoReset } from '@vueuse/core'
import { computed, watch } from 'vue'
import { t } from '../../i18n'
import { arrowsBetween, placesFor, RING } from './lobby-ring'
import LobbySeat from './LobbySeat.vue'

const props = defineProps<{ room: RoomView; scores?: Scoreboard }>()

/** The slot is the middle of the table. */
defineSlots<{ default(): unknown }>()

const WELCOME_MS = 6000

const newcomer = refAutoReset<string | undefined>(undefined, WELCOME_MS)
watch(
  () => props.room.seats,
  (now, before) => {
    const arrived = now.find(({ id, bot }) => !bot && !before.some((person) => person.id === id))
    if (arrived) newcomer.value = arrived.id
  },
)

const places = computed(() => placesFor(props.room.seats.length))

const seats = computed(() => {
  const { room, scores } = props
  const standings = scores ? standingsWith(room.seats, scores.standings) : []
  const [best] = [...standings].sort(byRank)
  return places.value.map(({ x, y }, seat) => {
    const person = room.seats[seat]
    const standing = person && standings[seat]
    return {
      key: person?.id ?? seat,
      style: { transform: `translate(${x}px, ${y}px)` },
      person,
      standing,
      leads: best && standing && totalWins(best) > 0 && byRank(standing, best) === 0,
      isNew: person && person.id === newcomer.value,
    }
  })
})

const inset = (by: number) => ({ rx: RING.rx - by, ry: RING.ry - by })
</script>

<template>
  <div class="ring" :style="{ width: `${RING.width}px`, height: `${RING.height}px` }">
    <svg :viewBox="`${-RING.x} ${-RING.y} ${RING.width} ${RING.height}`" aria-hidden="true">
      <g stroke="var(--ink)" stroke-width="5">
        <ellipse v-bind="inset(-16)" cy="24" fill="var(--ink)" />
        <ellipse v-bind="inset(-16)" fill="var(--brown)" />
        <ellipse v-bind="inset(16)" fill="var(--wood)" />
      </g>
      <ellipse v-bind="inset(0)" class="studs" />
      <ellipse rx="372" ry="226" fill="#7d3423" />
      <ellipse rx="386" ry="240" fill="none" stroke="#7d3423" stroke-width="6" />
      <path
        v-for="transform in arrowsBetween(places)"
        :key="transform"
        class="arrow"
        d="M24 0-20-19-10 0-20 19Z"
        :transform
      />
    </svg>
    <div class="middle" :style="{ top: `${RING.y}px` }"><slot /></div>
    <ol :aria-label="t('table.players')">
      <LobbySeat v-for="{ key, ...seat } in seats" :key v-bind="seat" />
    </ol>
  </div>
</template>

<style scoped>
.ring {
  position: relative;
}
.studs {
  fill: none;
  stroke: var(--sand);
  stroke-width: 5;
  stroke-dasharray: 0 34;
  stroke-linecap: round;
}
.arrow {
  fill: var(--paper);
  stroke: var(--ink);
  stroke-width: 4;
  stroke-linejoin: round;
}
.middle {
  position: absolute;
  left: 50%;
  transform: translate(-50%, -56%);
}
</style>
