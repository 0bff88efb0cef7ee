<script setup lang="ts">
import { playerOf, type CardId, type Seat, type Source } from '@shared/engine/public'
import { computed } from 'vue'
import { t } from '../../i18n'
import { pairLook, withHand } from '../../pairs/stance'
import type { Asking } from '../../story'
import { isolate } from '../../story/isolate'
import type { Reading } from '../../ui/use-time-left'
import AimShot from '../effects/AimShot.vue'
import AimTrail from '../effects/AimTrail.vue'
import EffectLayer from '../effects/EffectLayer.vue'
import NearHit from '../effects/NearHit.vue'
import RuleReveal from '../effects/RuleReveal.vue'
import type { Person } from '../attendance'
import type { Show } from '../staging/director'
import CardPiles from './CardPiles.vue'
import { headlineFor } from './headline-for'
import HeadlineBar from './HeadlineBar.vue'
import { layoutFor, type Layout } from './layout'
import { newRuleOf } from './new-rule'
import PileLabels from './PileLabels.vue'
import { provideLayout } from './placing'
import RecentLog from './RecentLog.vue'
import RuleCorners from './RuleCorners.vue'
import { seatState } from './seat-state'
import TableCentre from './TableCentre.vue'
import TableNotes from './TableNotes.vue'
import TableSeat from './TableSeat.vue'
import TableTop from './TableTop.vue'
import TurnHand from './TurnHand.vue'
import { useLull } from './use-lull'
import { placeZones } from './zones'

const props = defineProps<{
  show: Show
  /** By seat. */
  people: Person[]
  /** The stage's height, in its own pixels. */
  height: number
  /** Who is asked right now, which can be ahead of the show. */
  asking?: Asking
  /** The players who are slow to act, and the headline that calls them. */
  calling?: { seats: Seat[]; shout?: string }
  /** A notice takes the headline's place. */
  noHeadline?: boolean
  /** The timer of whoever is asked. */
  countdown?: Reading
  /** Whom the player who is taking a turn could shoot. */
  inReach?: Seat[]
  /** What keeps that player's ability from working. */
  abilityOff?: Source
  /** What that player would pay, where it is not the printed price. */
  prices?: Record<CardId, number>
  /** Shows every hand and role that the events have told. */
  open?: boolean
  /** The log leaves its top row to something in the slot. */
  shortLog?: boolean
}>()

/** The slot lies over the table; `layout` says where each seat is. */
defineSlots<{ default?(props: { layout: Layout }): unknown }>()

const scene = computed(() => props.show.scene)
const zones = computed(() => placeZones(scene.value))
const layout = computed(() => layoutFor(scene.value.board, props.height))
provideLayout(layout)

const nameOf = (seat: Seat) => isolate(props.people[seat]?.name ?? '')
const telling = computed(() => ({ nameOf, board: scene.value.board }))
const isLull = useLull(() => props.show)
const headline = computed(() => headlineFor(props.show, props.asking, telling.value, isLull.value))
const newRule = computed(() => newRuleOf(props.show))

/** The question, once the show has caught up with it. */
const present = computed(() => (props.show.beat ? undefined : props.asking))

const nearlyHit = computed(() => {
  const { question, waiting } = present.value ?? {}
  return question?.timed ? (question.target ?? waiting?.[0]) : undefined
})

const isDanger = computed(() => {
  const [seat] = props.asking?.waiting ?? []
  return seat !== undefined && seatState(seat, scene.value, props.asking).tone === 'target'
})

/** A new key fires the shot again, as when a Duel turns round. */
const aimKey = computed(() => `${scene.value.aim?.by}>${scene.value.aim?.target}`)

const bursts = computed(() => props.show.effects.flatMap(({ effect }) => (effect.kind === 'burst' ? [effect] : [])))

const turnHand = computed(() => {
  const { board, hands } = scene.value
  if (!props.open || board.turn === undefined) return undefined
  return { name: nameOf(board.turn), cards: hands[playerOf(board, board.turn)] ?? [] }
})

const seats = computed(() =>
  scene.value.board.players.flatMap((player, seat) => {
    const [spot, person] = [layout.value.seats[seat], props.people[seat]]
    if (!spot || !person) return []
    const state = {
      ...seatState(seat, scene.value, present.value),
      isInReach: present.value && props.inReach?.includes(seat),
    }
    const counters = { ...Object.fromEntries(scene.value.counters.map((id) => [id, 0])), ...player.counters }
    // An open hand lies where the tags do, and those matter more while its player is asked.
    const openHand = state.isAsked ? undefined : player.openHand
    return {
      person,
      player: { ...player, counters, hand: withHand(scene.value.board, seat)?.hand ?? 0 },
      pair: pairLook(scene.value.board, seat),
      spot,
      state,
      role: player.role ?? (props.open ? scene.value.roles[seat] : undefined),
      hand: props.open ? scene.value.hands[seat] : openHand,
      outcome: bursts.value.filter((burst) => burst.seat === seat).pop()?.outcome,
      hasTurn: scene.value.board.turn === seat && !scene.value.board.winners && !player.dead,
      countdown: props.asking?.waiting.includes(seat) ? props.countdown : undefined,
      returnedBy: scene.value.returnedBy[seat],
      called: props.calling?.seats.includes(seat),
    }
  }),
)
</script>

<template>
  <div class="table" :class="{ quake: bursts.some(({ outcome }) => outcome === 'blast') }">
    <TableTop />
    <HeadlineBar
      :style="noHeadline ? { opacity: 0 } : undefined"
      :what="calling?.shout ?? headline.what"
      :call="headline.call"
      :danger="isDanger"
      :narrow="zones.corners.length > 0"
      :loud="calling !== undefined"
    />
    <RuleCorners :corners="zones.corners" />
    <CardPiles :board="scene.board" />
    <AimTrail v-if="scene.aim" :key="aimKey" :aim="scene.aim" />
    <TurnHand v-if="turnHand" v-bind="turnHand" />
    <RecentLog v-else :events="scene.recent" :telling="telling" :short="shortLog" />
    <TableCentre :show="show" :zones :asking="present" :is-lull :ability-off :prices>
      <AimShot v-if="scene.aim" :key="aimKey" :aim="scene.aim" />
      <NearHit v-if="nearlyHit !== undefined" :seat="nearlyHit" />
      <PileLabels :board="scene.board" />
      <TableNotes :zones :reversed="scene.board.reversed" />
      <ol class="seats" :aria-label="t('table.players')">
        <TableSeat v-for="(seat, index) in seats" :key="index" v-bind="seat" />
      </ol>
    </TableCentre>
    <EffectLayer :effects="show.effects" />
    <slot :layout="layout" />
    <RuleReveal v-if="newRule" :key="show.position" :rule="newRule" :board="scene.board" :people />
  </div>
</template>

<style scoped>
.table {
  --travel: 0.45s cubic-bezier(0.3, 0.35, 0.55, 1);
  position: absolute;
  inset: 0;
}
.seats {
  margin: 0;
}
.quake {
  animation: quake 0.16s linear 4;
}
@keyframes quake {
  25% {
    transform: translate(-12px, 7px);
  }
  75% {
    transform: translate(10px, -8px);
  }
}
</style>
