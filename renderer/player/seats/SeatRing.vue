<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import { SEAT_KEYS } from '../keyboard'
import { useLayout } from '../layout'
import { usePlay } from '../play'
import { seatsAround, tallRing, wideRing } from './ring'
import SeatTicket from './SeatTicket.vue'

/** A ticket's least size, in its own em. */
const TICKET = { width: 12.2, height: 5.9 }
const LARGEST_EM = 25
/** Below this a name has room for one line only. */
const CRAMPED_EM = 14

const session = useSession()
const play = usePlay()
const layout = useLayout()
const { width, height } = useElementSize(useTemplateRef('room'))

const seats = computed(() => seatsAround(play.players.length, play.me?.seat, session.view?.order))
const ring = computed(() => (layout.value === 'upright' ? tallRing : wideRing)(seats.value.length))

const size = computed(() => {
  const { rows, columns } = ring.value
  const gap = { upright: width.value < 350 ? 12 : 24, sideways: 6, laptop: 14 }[layout.value]
  const cellWidth = (width.value - gap * (columns - 1)) / columns
  const cellHeight = height.value / rows - (layout.value === 'laptop' ? 30 : 7)
  return { gap, em: Math.min(LARGEST_EM, cellWidth / TICKET.width, cellHeight / TICKET.height) }
})

const style = computed(() => {
  const { rows, columns } = ring.value
  const { gap, em } = size.value
  return {
    fontSize: `${Math.max(em, 10)}px`,
    columnGap: `${gap}px`,
    gridTemplate: `repeat(${rows}, minmax(0, ${layout.value === 'laptop' ? 8 : 6.6}em)) / repeat(${columns * 2}, minmax(0, 7.5em))`,
  }
})

const areas = computed(() =>
  ring.value.spots.map(({ row, column }) => `${row + 1} / ${column * 2 + 1} / span 1 / span 2`),
)
</script>

<template>
  <div ref="room" class="seat-ring" :class="layout">
    <ul
      :style
      :class="{ staggered: seats.length === 2, reversed: session.view?.reversed }"
      :aria-label="t('player.seats')"
    >
      <li v-for="(seat, index) in seats" :key="seat" :style="{ gridArea: areas[index] }">
        <SeatTicket :seat :shortcut="SEAT_KEYS[index]" :cramped="size.em < CRAMPED_EM" />
      </li>
    </ul>
  </div>
</template>

<style scoped>
.seat-ring {
  position: relative;
  margin: 3px 6px 6px;
}

ul {
  position: absolute;
  inset: 0;
  display: grid;
  place-content: center;
  row-gap: 7px;
  isolation: isolate;
}

li {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}

/* The table, which the seats stand round. */
ul::before {
  content: '';
  position: absolute;
  z-index: -1;
  grid-area: 1 / 1 / -1 / -1;
  inset: 2em 8%;
  border: 2px solid var(--ink);
  border-radius: 4em;
  outline: 2px dashed var(--sand);
  outline-offset: -0.7em;
  background: var(--brown);
}

.upright ul::before {
  inset: 0 calc(50% - 11px);
  outline: 0;
  /* The way that play goes: up the left, and down the right. */
  background: var(--brown) center / 18px 6em space
    url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 18 80'%3E%3Cpath d='M5 0v80M13 0v80' stroke='%23dfb97c' stroke-dasharray='5'/%3E%3Cpath d='m5 24 5 10H0zm8 32 5-10H8z' fill='%23f6b73c'/%3E%3C/svg%3E");
}

.upright .reversed::before {
  transform: scaleX(-1);
}

.upright .staggered::before {
  inset: 1.5em 8%;
  outline: 2px dashed var(--sand);
  background: var(--brown);
}

.laptop {
  margin: 12px 20px 16px;
}

.laptop ul {
  align-content: space-evenly;
  row-gap: 20px;
}
</style>
