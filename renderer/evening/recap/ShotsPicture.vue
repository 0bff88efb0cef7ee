<script setup lang="ts">
import type { Recap } from '@shared/evening'
import { computed } from 'vue'
import { t } from '../../i18n'
import PlayerName from '../../table/PlayerName.vue'
import { at } from '../../table/stage/placing'
import PaperTicket from '../../ui/PaperTicket.vue'
import { inkOfPart } from '../role-inks'
import RoleMedal from '../RoleMedal.vue'
import { useCues } from './cues'
import FeudTicket from './FeudTicket.vue'
import { arrowPath, RING, ringSpots } from './ring'

const { recap } = defineProps<{ recap: Recap }>()

const WORST_FEUDS = 3
/** The players fire one after another. */
const SECONDS_EACH = 0.7

const cueOf = (seat: number) => 0.5 + seat * SECONDS_EACH
useCues(
  'shots',
  [...new Set(recap.feuds.map(({ by }) => by))].map((seat) => [cueOf(seat), 'shot']),
)

const spots = computed(() => ringSpots(recap.parts.length))

// The fiercest are drawn last, on top.
const arrows = computed(() =>
  [...recap.feuds].reverse().flatMap((feud) => {
    const [from, to] = [spots.value[feud.by], spots.value[feud.target]]
    if (!from || !to || from === to) return []
    const style = { transformOrigin: `${from.x}px ${from.y}px`, animationDelay: `${cueOf(feud.by)}s` }
    return {
      d: arrowPath(feud, recap.feuds[0]?.shots ?? 1, from, to),
      fill: inkOfPart({ ...recap.parts[feud.by], seat: feud.by }),
      style,
    }
  }),
)
</script>

<template>
  <div class="shots">
    <PaperTicket class="sheet">
      <div class="ring" :style="{ width: `${RING.width}px`, height: `${RING.height}px` }">
        <svg :viewBox="`0 0 ${RING.width} ${RING.height}`" aria-hidden="true">
          <path v-for="(arrow, index) in arrows" :key="index" v-bind="arrow" />
        </svg>
        <ol :aria-label="t('table.players')">
          <template v-for="(spot, seat) in spots" :key="seat">
            <li v-if="recap.parts[seat]" :class="{ left: spot.x < RING.width / 2 - 1 }" :style="at(spot)">
              <RoleMedal class="medal" :player="recap.parts[seat]" large />
              <PlayerName class="name" :name="recap.parts[seat].name" :width="212" />
            </li>
          </template>
        </ol>
      </div>
    </PaperTicket>
    <ol class="feuds" :aria-label="t('evening.shots.feuds')">
      <FeudTicket
        v-for="(feud, index) in recap.feuds.slice(0, WORST_FEUDS)"
        :key="index"
        :feud
        :parts="recap.parts"
        :worst="index === 0"
        :style="{ animationDelay: `${recap.parts.length * SECONDS_EACH + (WORST_FEUDS - index) * 0.5}s` }"
      />
    </ol>
  </div>
</template>

<style scoped>
.shots {
  display: grid;
  grid-template: minmax(0, 1fr) / auto minmax(0, 1fr);
  gap: 36px;
}
.sheet {
  display: grid;
  place-content: center;
}
.ring {
  position: relative;
}
svg {
  display: block;
}
path {
  stroke: var(--ink);
  stroke-width: 3;
  stroke-linejoin: round;
  animation: fire 0.4s ease-out backwards;
}
.medal {
  position: absolute;
  top: -60px;
  left: -60px;
  width: 120px;
}
.name {
  position: absolute;
  top: -40px;
  left: 72px;
}
.left .name {
  right: 78px;
  left: auto;
  text-align: right;
}
.feuds {
  display: grid;
  grid-auto-rows: minmax(0, calc((100% - 56px) / 3));
  align-content: center;
  gap: 28px;
}
@keyframes fire {
  from {
    transform: scale(0);
  }
}
</style>
