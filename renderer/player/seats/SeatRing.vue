<script setup lang="ts">
import type { Seat } from '@shared/engine/public'
import { useElementSize } from '@vueuse/core'
import { computed, defineAsyncComponent, useTemplateRef } from 'vue'
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import { SEAT_KEYS } from '../keyboard'
import { useLayout } from '../layout'
import { usePlay } from '../play'
import RuleFlash from '../stage/RuleFlash.vue'
import { useShow } from '../stage/show'
import type { Spots } from '../stage/StageLayers.vue'
import TablePiles from '../stage/TablePiles.vue'
import TableTop from '../stage/TableTop.vue'
import { chairStyle, laneRing } from './ring'
import SeatTicket from './SeatTicket.vue'
import { ticketSizes } from './ticket-sizes'
import { useSeatsAround } from './use-seats-around'

// A phone's table: the other seats on both sides of a lane, in which their plays are staged.

const StageLayers = defineAsyncComponent(() => import('../stage/StageLayers.vue'))

/** The smallest that the TV's effects can be drawn with their words still legible. */
const SCALE = { least: 0.31, most: 0.5 }

const session = useSession()
const play = usePlay()
const layout = useLayout()
const { board } = useShow()
const seats = useSeatsAround()
const { width, height } = useElementSize(useTemplateRef('room'))

/** The effects are downloaded when they are first needed, so that they do not hold up the first hand. */
const hasBegun = computed(() =>
  session.log.some(({ type }) => type === 'play' || type === 'check' || type === 'damage'),
)

const isAiming = computed(() => play.targets.length > 0 || !!(play.draft?.action?.blocked && play.draft.action.targets))

const chairs = computed(() =>
  laneRing(
    seats.value.length,
    { width: width.value, height: height.value },
    { isOpen: !isAiming.value, mostRows: layout.value === 'upright' ? 4 : 2 },
  ),
)

const lane = computed(() => {
  const taken = chairs.value.filter(({ flipped }) => flipped).map((chair) => chair.x + chair.width)
  return width.value - 2 * Math.max(0, ...taken)
})
const scale = computed(() => Math.max(SCALE.least, Math.min(SCALE.most, lane.value / 360, height.value / 700)))

const places = computed(() => {
  const centre = { x: width.value / 2, y: height.value / 2 }
  const pile = 92 * scale.value
  const aside = Math.min(lane.value / 2 - pile * 0.7, pile * 3)
  return {
    centre,
    pile,
    deck: { x: centre.x - aside, y: pile * 0.7 + height.value * 0.06 },
    discard: { x: centre.x + aside, y: height.value * 0.93 - pile * 0.7 - 18 },
  }
})

function spotsOf(seat: Seat): Spots {
  const chair = chairs.value[seats.value.indexOf(seat)]
  if (!chair) {
    // The viewer sits at the foot of the lane.
    const foot = (offset: number) => ({ x: width.value / 2, y: height.value + offset })
    return { portrait: foot(-30), front: foot(0), life: foot(-30), hand: foot(-10), play: foot(-10) }
  }
  const { medal } = ticketSizes(chair)
  const inward = chair.flipped ? 1 : -1
  const edge = chair.x + (chair.flipped ? chair.width : 0)
  const y = chair.y + medal / 2 + 2
  const middle = { x: chair.x + chair.width / 2, y }
  // An outcome lies in the lane, where it covers no name: beside the portrait, unless another seat is in between.
  const isByLane = Math.abs(edge - width.value / 2) <= lane.value / 2 + 1
  const beside = { x: isByLane ? edge + inward * 8 : width.value / 2, y }
  return { portrait: beside, front: { x: edge + inward * 4, y }, life: beside, hand: middle, play: middle }
}
</script>

<template>
  <div ref="room" class="seat-ring" :class="{ reversed: board?.reversed }">
    <TableTop class="top" />
    <span v-if="isAiming" class="way" />
    <TablePiles v-else :deck="places.deck" :discard="places.discard" :width="places.pile" />
    <StageLayers
      v-if="hasBegun && !isAiming"
      :scale
      :centre="places.centre"
      :deck="places.deck"
      :discard="places.discard"
      :spots-of
    />
    <ul :aria-label="t('player.seats')">
      <li v-for="(chair, index) in chairs" :key="seats[index]" :style="chairStyle(chair)">
        <SeatTicket :seat="seats[index] ?? 0" :chair :shortcut="SEAT_KEYS[index]" />
      </li>
    </ul>
    <RuleFlash />
  </div>
</template>

<style scoped>
.seat-ring {
  position: relative;
  margin: 4px 6px 1px;
  isolation: isolate;
}

li {
  position: absolute;
  top: 0;
  left: 0;
}

.top {
  --rim: 8px;
  inset: 0 17% 6px;
  border-radius: 50% / 30%;
}

/* The way that play goes: up the left, and down the right. */
.way {
  position: absolute;
  inset: 12px calc(50% - 7px) 18px;
  background: center / 12px 6em space
    url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 18 80'%3E%3Cpath d='m5 24 5 10H0zm8 32 5-10H8z' fill='%23f6b73c'/%3E%3C/svg%3E");
}

.reversed .way {
  transform: scaleX(-1);
}

/* A lane is too narrow for a card and its answer to lie side by side. */
.seat-ring :deep(.played.answered > .card) {
  transform: translate(-24px, -70px) rotate(-9deg) scale(0.88);
}

.seat-ring :deep(.played.answer > .card) {
  transform: translate(10px, 50px) rotate(4deg);
}

/* At its full size it would reach the heading. */
.sideways .seat-ring :deep(.glory) {
  width: 520px;
  margin: -260px;
}

.seat-ring :deep(.ripple),
.seat-ring :deep(.loop) {
  display: none;
}
</style>
