<script setup lang="ts">
import { EMPTY_BOARD, type Seat } from '@shared/engine/public'
import { computed } from 'vue'
import AimShot from '../../table/effects/AimShot.vue'
import AimTrail from '../../table/effects/AimTrail.vue'
import EffectLayer from '../../table/effects/EffectLayer.vue'
import LuckStamp from '../../table/effects/LuckStamp.vue'
import RoleReveal from '../../table/effects/RoleReveal.vue'
import TurningCard from '../../table/effects/TurningCard.vue'
import { CARD_WIDTH, layoutFor, STAGE, type Point } from '../../table/stage/layout'
import { provideLayout } from '../../table/stage/placing'
import PlayedCards from '../../table/stage/PlayedCards.vue'
import type { Effect } from '../../table/staging/effects'
import GameCard from '../../ui/GameCard.vue'
import { useShow } from './show'

// The TV's effects, made smaller and aimed at this screen's seats. What travels passes under the seats, so that it
// covers no word; only an outcome lies over a portrait.

export type Spots = Record<'portrait' | 'front' | 'life' | 'hand' | 'play', Point>

const props = defineProps<{
  /** The size of a TV's pixel here. The places are in this screen's pixels. */
  scale: number
  centre: Point
  deck: Point
  discard: Point
  spotsOf: (seat: Seat) => Spots
  /** The middle of the table is needed for something else. */
  isCovered?: boolean
}>()

const OVER: Effect['kind'][] = ['burst', 'wound', 'tally']

const { show } = useShow()

const seats = computed(() => show.value.scene.board.players.length)
const scaled = ({ x, y }: Point): Point => ({ x: x / props.scale, y: y / props.scale })

provideLayout(
  computed(() => ({
    ...layoutFor(EMPTY_BOARD, STAGE.height),
    centre: scaled(props.centre),
    deck: scaled(props.deck),
    discard: scaled(props.discard),
    seats: Array.from({ length: seats.value }, (_, seat) => {
      const { portrait, front, life, hand, play } = props.spotsOf(seat)
      return {
        ...scaled(portrait),
        flipped: false,
        portrait: scaled(portrait),
        front: scaled(front),
        life: scaled(life),
        hand: scaled(hand),
        play: scaled(play),
      }
    }),
  })),
)

const effectsThat = (lieOver: boolean) =>
  computed(() => show.value.effects.filter(({ effect }) => OVER.includes(effect.kind) === lieOver))
const [under, over] = [effectsThat(false), effectsThat(true)]

const event = computed(() => show.value.beat?.event)
const isSettled = computed(() => !!show.value.beat?.settled)
const aim = computed(() => show.value.scene.aim)
/** A new key fires the shot again, as when a Duel turns round. */
const aimKey = computed(() => `${aim.value?.by}>${aim.value?.target}`)
const zoom = computed(() => ({ transform: `scale(${props.scale})` }))
</script>

<template>
  <div class="layer" :style="zoom" aria-hidden="true" data-effects data-overlaps data-stage :data-staging="event?.type">
    <template v-if="!isCovered">
      <div v-if="aim" :key="aimKey" :data-aim="aimKey">
        <AimTrail :aim />
        <AimShot :aim />
      </div>
      <TurningCard
        v-if="event?.type === 'check'"
        :key="show.position"
        :from="scaled(deck)"
        :width="CARD_WIDTH.middle"
        :turned="isSettled"
      >
        <GameCard v-if="event.card" :card="event.card" />
        <LuckStamp class="stamp" :lucky="event.lucky" />
      </TurningCard>
      <RoleReveal
        v-else-if="event?.type === 'eliminated' && event.role"
        :key="`role ${show.position}`"
        :seat="event.seat"
        :role="event.role"
        :settled="isSettled"
      />
      <PlayedCards v-show="event?.type !== 'check' && event?.type !== 'eliminated'" :played="show.scene.played" />
      <EffectLayer :effects="under" />
    </template>
  </div>
  <div class="layer over" :style="zoom" data-effects>
    <EffectLayer :effects="over" />
  </div>
</template>

<style scoped>
.layer {
  --travel: 0.45s cubic-bezier(0.3, 0.35, 0.55, 1);
  --least-text: 0px;
  --notch: 14px;
  --edge: 4px;
  position: absolute;
  top: 0;
  left: 0;
  transform-origin: 0 0;
  pointer-events: none;
}

.over {
  z-index: 3;
}

.stamp {
  top: 244px;
  font-size: 46px;
}

.over :deep(.burst) {
  --size: 190px;
  margin: calc(var(--size) / -2);
}

.over :deep(.blast .word) {
  width: min-content;
  font-size: 44px;
  line-height: 1;
  text-align: center;
  white-space: normal;
}
</style>
