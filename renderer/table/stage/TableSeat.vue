<script setup lang="ts">
import type { CardId, PlayerView, Role, Source } from '@shared/engine/public'
import { computed } from 'vue'
import { optionalText, t } from '../../i18n'
import { listOf } from '../../story'
import FitText from '../../ui/FitText.vue'
import { characterName, roleName } from '../../ui/names'
import PaperTicket from '../../ui/PaperTicket.vue'
import UiIcon from '../../ui/UiIcon.vue'
import type { Reading } from '../../ui/use-time-left'
import PlayerName from '../PlayerName.vue'
import type { PairLook } from '../../pairs/stance'
import type { Person } from '../attendance'
import type { Outcome } from '../staging/effects'
import type { SeatSpot } from './layout'
import OpenHand from './OpenHand.vue'
import type { SeatState } from './seat-state'
import SeatCounts from './SeatCounts.vue'
import SeatGear from './SeatGear.vue'
import SeatPortrait from './SeatPortrait.vue'
import SeatTags from './SeatTags.vue'

const props = defineProps<{
  person: Person
  player: PlayerView
  spot: SeatSpot
  state: SeatState
  role?: Role
  /** Shown face up: in a replay, or by a rule. */
  hand?: CardId[]
  /** What has just happened to the player. */
  outcome?: Outcome
  /** They are slow to act, so their seat shakes. */
  called?: boolean
  hasTurn?: boolean
  countdown?: Reading
  /** What brought the player back, if they were out. */
  returnedBy?: Source
  pair?: PairLook
}>()

const character = computed(() => {
  const { character, borrowed, alsoBorrowed = [] } = props.player
  if (borrowed) return t('table.borrowed', { character: listOf([borrowed, ...alsoBorrowed].map(characterName)) })
  return character ? characterName(character) : ''
})

const ghost = computed(
  () => props.player.ghost && (optionalText(`rule.${props.returnedBy}.ghost`) ?? t('table.tag.ghost')),
)
</script>

<template>
  <li class="place" :style="{ transform: `translate(${spot.x}px, ${spot.y}px)` }">
    <div class="seat" :class="[outcome, { flipped: spot.flipped, called, ghost }]">
      <PaperTicket class="ticket" :tone="state.tone">
        <PlayerName :name="person.name" :width="238" />
        <template v-if="player.character">
          <FitText class="character" :text="character" />
          <FitText v-if="player.dead && role" class="role slab" :text="roleName(role)" />
          <SeatCounts v-else-if="!player.dead" :player />
        </template>
        <span v-if="player.ghost" class="hem" />
      </PaperTicket>
      <SeatPortrait class="portrait" :player="player" :role="role" :tone="state.tone" :countdown :pair />
      <OpenHand
        v-if="hand?.length"
        class="above"
        :cards="hand"
        :small="hand === player.openHand && spot.front.y > spot.portrait.y"
        :align="spot.flipped ? 'left' : 'right'"
      />
      <SeatTags v-else class="above" :person="person" :state="state" :has-turn :ghost :pair :flipped="spot.flipped" />
      <UiIcon v-if="hand?.length && state.isInReach" class="reach" name="target" />
      <SeatGear class="below" :player :align="spot.flipped ? 'left' : 'right'" />
    </div>
  </li>
</template>

<style scoped>
.place {
  position: absolute;
  top: 0;
  left: 0;
  list-style: none;
  transition: transform 0.9s ease-in-out;
}
.seat {
  position: relative;
  width: 456px;
  height: 180px;
}
.ticket {
  position: absolute;
  top: 14px;
  right: 0;
  display: flex;
  flex-direction: column;
  justify-content: center;
  width: 340px;
  height: 150px;
  padding: 0 18px 4px 84px;
}
.flipped .ticket {
  left: 0;
  padding: 0 82px 4px 20px;
}
.character {
  color: var(--soft);
  line-height: 32px;
}
.role {
  color: var(--alarm);
  font-size: 38px;
  line-height: 48px;
}
.ghost .ticket-paper {
  --ticket: #cfe6ee;
}
/* The hem of a ghost's sheet. */
.hem {
  position: absolute;
  inset: 100% 14px auto;
  height: 18px;
  background: radial-gradient(circle at 50% 0, var(--ticket) 13px, var(--ink) 14px 17px, transparent 18px) 0 0 / 31.2px;
}
.portrait {
  position: absolute;
  top: -3px;
  left: 0;
}
.flipped .portrait {
  --outward: -1;
  left: 272px;
}
/* An open hand lies where the tag would be. */
.reach {
  position: absolute;
  top: -6px;
  left: 110px;
  padding: 4px;
  border-radius: 50%;
  background: var(--ink);
  color: var(--alarm);
  font-size: 48px;
}
.flipped .reach {
  left: 298px;
}
.above,
.below {
  position: absolute;
  right: 14px;
}
.flipped .above,
.flipped .below {
  right: auto;
  left: 14px;
}
.above {
  bottom: 162px;
}
.below {
  top: 162px;
}
.called {
  animation: call 1.4s ease-in-out infinite;
}
.hit,
.blast {
  animation: reel 0.45s ease-out;
}
.miss .portrait {
  animation: duck 0.6s ease-out;
}
.heal .portrait {
  animation: bump 0.5s ease-out;
}
@keyframes bump {
  35% {
    transform: scale(1.18);
  }
}
@keyframes reel {
  15% {
    transform: translate(16px, -6px) rotate(2.5deg);
  }
  40% {
    transform: translate(-12px, 4px) rotate(-2deg);
  }
  70% {
    transform: translateX(6px) rotate(1deg);
  }
}
@keyframes duck {
  20%,
  60% {
    transform: translateY(30px) rotate(-16deg) scale(0.9);
  }
}
@keyframes call {
  10%,
  30% {
    transform: scale(1.05) rotate(-1.5deg);
  }
  20%,
  40% {
    transform: scale(1.05) rotate(1.5deg);
  }
  55% {
    transform: none;
  }
}
</style>
