<script setup lang="ts">
import { kindOf, type Seat } from '@shared/engine/public'
import { cardFacts } from '@shared/sets/facts'
import { useElementSize } from '@vueuse/core'
import { computed, ref, useTemplateRef } from 'vue'
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import { at } from '../../table/stage/placing'
import { useLull } from '../../table/stage/use-lull'
import { placeZones } from '../../table/stage/zones'
import { SEAT_KEYS } from '../keyboard'
import { usePlay } from '../play'
import { chairStyle, ROUND_SEAT, roundRing } from '../seats/ring'
import { useSeatsAround } from '../seats/use-seats-around'
import RuleFlash from '../stage/RuleFlash.vue'
import { useShow } from '../stage/show'
import StageLayers, { type Spots } from '../stage/StageLayers.vue'
import TablePiles from '../stage/TablePiles.vue'
import TableTop from '../stage/TableTop.vue'
import AimArrow from './AimArrow.vue'
import CardShelf from './CardShelf.vue'
import MeaningLine from './MeaningLine.vue'
import RoundSeat from './RoundSeat.vue'
import StillHidden from './StillHidden.vue'

// The TV's table, turned so that this player sits at the bottom.

/** `isCovered` while a question's own scene lies in the middle. */
const { isCovered } = defineProps<{ isCovered: boolean }>()

/** How many of the TV's pixels make an em here. */
const TV_PX_PER_EM = 27

const session = useSession()
const play = usePlay()
const { board, show } = useShow()
const isLull = useLull(() => show.value)
const seats = useSeatsAround()
const room = useTemplateRef('room')
const { width, height } = useElementSize(room)
const { width: em } = useElementSize(useTemplateRef('ruler'), { width: 16, height: 0 })

const chairs = computed(() => roundRing(seats.value.length, { width: width.value, height: height.value }, em.value))

const places = computed(() => {
  const centre = { x: width.value / 2, y: (ROUND_SEAT.height * em.value + height.value) / 2 - 1.4 * em.value }
  const pile = (side: number) => ({ x: centre.x + side * 12.5 * em.value, y: centre.y })
  return { centre, deck: pile(-1), discard: pile(1) }
})

function spotsOf(seat: Seat): Spots {
  const chair = chairs.value[seats.value.indexOf(seat)]
  const point = (x: number, y: number) => ({
    x: (chair?.x ?? 0) + x * em.value,
    y: (chair?.y ?? height.value) + y * em.value,
  })
  if (!chair) {
    const hand = { x: width.value / 2, y: height.value + 8 * em.value }
    return { portrait: point(3, 6.4), front: point(21, -0.6), life: point(7, 9), hand, play: point(6, 14) }
  }
  const radius = ROUND_SEAT.portrait / 2
  const portrait = point(chair.flipped ? ROUND_SEAT.width - radius : radius, radius)
  const { centre } = places.value
  const reach = ((radius + 0.9) * em.value) / Math.hypot(centre.x - portrait.x, centre.y - portrait.y)
  const text = chair.flipped ? 0.8 : 7.5
  return {
    portrait,
    front: { x: portrait.x + (centre.x - portrait.x) * reach, y: portrait.y + (centre.y - portrait.y) * reach },
    life: point(text, 4.4),
    hand: point(text + 9, 4),
    play: point(text + 4, 5),
  }
}

/** The table only waits for someone's next card. */
const isIdle = computed(
  () =>
    session.view?.question?.shape === 'turn' && !show.value.beat && (isLull.value || !show.value.scene.played.length),
)
const shelf = computed(() =>
  isIdle.value && !isCovered && !play.targets.length ? placeZones(show.value.scene).row : undefined,
)

const hovered = ref<Seat>()
const pointed = computed(() => play.targets.find(({ seat, blocked }) => seat === hovered.value && !blocked)?.seat)
const isAttack = computed(() => {
  const { card = '', as, purpose } = play.draft?.action ?? {}
  return (purpose ?? cardFacts(as ?? kindOf(card))?.purpose) === 'attack'
})
</script>

<template>
  <div ref="room" class="round-table" :style="{ '--em': `${em}px` }">
    <span ref="ruler" class="ruler" />
    <TableTop class="top" />
    <TablePiles v-if="!isCovered" :deck="places.deck" :discard="places.discard" :width="em * 4.6" labelled />
    <StillHidden v-if="chairs.length < 8" />
    <CardShelf v-if="shelf" v-bind="shelf" :style="at(places.centre)" />
    <StageLayers
      :scale="em / TV_PX_PER_EM"
      v-bind="places"
      :spots-of
      :is-covered="isCovered || !!shelf || play.targets.length > 0"
    />
    <MeaningLine v-if="!isCovered && !play.targets.length" :is-idle class="meaning" />
    <AimArrow
      v-if="pointed !== undefined"
      :from="{ x: width / 2, y: height - em }"
      :to="spotsOf(pointed).front"
      :victim="isAttack && !play.targets.some(({ take }) => take) ? board?.players[pointed] : undefined"
    />
    <ul :aria-label="t('player.seats')">
      <li
        v-for="(chair, index) in chairs"
        :key="seats[index]"
        :style="chairStyle(chair)"
        @pointerenter="hovered = seats[index]"
        @pointerleave="hovered = undefined"
        @focusin="hovered = seats[index]"
        @focusout="hovered = undefined"
      >
        <RoundSeat
          :seat="seats[index] ?? 0"
          :flipped="chair.flipped"
          :em
          :shortcut="SEAT_KEYS[index]"
          :pointed="pointed === seats[index]"
        />
      </li>
    </ul>
    <RuleFlash v-if="!isCovered" />
  </div>
</template>

<style scoped>
.round-table {
  --reveal-top: 66%;
  --reveal-width: 34em;
  position: relative;
  margin: 0.6em 1em 0;
}

.ruler {
  position: absolute;
  width: 1em;
}

.top {
  --rim: 1em;
  inset: 4em 7em -7em;
}

li {
  position: absolute;
  top: 0;
  left: 0;
}

.meaning {
  position: absolute;
  bottom: 0.3em;
  left: 50%;
  transform: translateX(-50%);
}
</style>
