<script setup lang="ts">
import type { Seat } from '@shared/engine/public'
import { computed } from 'vue'
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import FitText from '../../ui/FitText.vue'
import HandCount from '../../ui/HandCount.vue'
import { characterName } from '../../ui/names'
import PaperTicket from '../../ui/PaperTicket.vue'
import UiIcon from '../../ui/UiIcon.vue'
import CounterRow from '../CounterRow.vue'
import FitBlock from '../FitBlock.vue'
import GearRow from '../GearRow.vue'
import { useHinted } from '../hinted'
import HintMark from '../HintMark.vue'
import { useLayout } from '../layout'
import LifeRow from '../LifeRow.vue'
import { usePlay } from '../play'
import PlayerName from '../PlayerName.vue'
import { openSheet } from '../sheets/sheets'
import { aimText, reasonText } from '../text'
import { distanceText, restingStatus, type SeatStatus } from './seat-status'
import SeatMedal from './SeatMedal.vue'

const { seat } = defineProps<{ seat: Seat; shortcut?: string; cramped?: boolean }>()

const session = useSession()
const play = usePlay()
const layout = useLayout()
const { isHintedSeat } = useHinted()

const player = computed(() => play.players[seat])
const target = computed(() => play.targets.find((candidate) => candidate.seat === seat))
const marked = computed(() => !!target.value && !!play.draft?.seats.includes(seat))

const status = computed<SeatStatus | undefined>(() => {
  const action = play.draft?.action
  if (!session.view) return undefined
  // A card that can reach nobody still says, seat by seat, how far away they are.
  const aimed = action?.blocked ? action.targets?.find((candidate) => candidate.seat === seat) : target.value
  if (aimed?.blocked) return { tone: 'dim', text: reasonText(aimed.blocked) }
  if (!target.value || !action) return restingStatus(session.view, seat)
  return {
    tone: 'lit',
    text: distanceText(session.view, seat),
    tag: marked.value ? t('player.seat.chosen') : aimText(action),
  }
})
const lit = computed(() => status.value?.tone === 'lit')
/** Someone who only looks on has no distances, and the status line gives the character instead. */
const isNamedBelow = computed(() => !player.value?.dead && !play.me?.distances[seat])
</script>

<template>
  <PaperTicket
    v-if="player && status"
    as="button"
    type="button"
    class="seat"
    :class="status.tone"
    :tone="marked ? 'gold' : status.tone === 'dim' ? 'dim' : 'paper'"
    :aria-pressed="marked || undefined"
    :aria-keyshortcuts="shortcut"
    :data-seat="seat"
    :data-tap="lit && !marked && !target?.warning ? 'target' : undefined"
    @click="lit ? play.aim(seat) : openSheet({ kind: 'player', seat })"
  >
    <span class="facts">
      <FitBlock class="name"><PlayerName :seat :cramped /></FitBlock>
      <FitText
        v-if="layout === 'laptop' && player.character && !isNamedBelow"
        class="character"
        :text="characterName(player.character)"
        aria-hidden="true"
      />
      <span v-if="!player.dead && player.character" class="counts">
        <LifeRow class="life" :player />
        <HandCount :count="player.hand" />
      </span>
      <GearRow class="gear" :cards="player.inPlay" />
    </span>
    <SeatMedal class="medal" :seat />
    <span class="status">
      <FitText class="text" :text="status.text" />
      <CounterRow v-if="!lit" :counters="player.counters" />
      <b v-if="status.tag"><UiIcon v-if="lit" :name="marked ? 'check' : 'target'" />{{ status.tag }}</b>
    </span>
    <span v-if="shortcut" :data-key="shortcut" />
    <HintMark v-if="lit && isHintedSeat(seat)" />
  </PaperTicket>
</template>

<style scoped>
.seat {
  --notch: 6px;
  position: relative;
  display: grid;
  grid-template: 'medal facts' minmax(0, 1fr) 'status status' auto / 3.7em minmax(0, 1fr);
  column-gap: 0.3em;
  text-align: start;
}

.medal {
  grid-area: medal;
  align-self: center;
  margin-left: 0.3em;
}

.facts {
  grid-area: facts;
  display: flex;
  flex-direction: column;
  justify-content: center;
  min-height: 0;
  padding: 0.1em 0.45em 0.15em 0;
}

.name {
  flex: 0 1 1.7em;
  font-size: 1.15em;
}

.character {
  flex: none;
  color: var(--soft);
  font-size: 0.9em;
}

.counts {
  display: flex;
  align-items: center;
  justify-content: space-between;
  font-size: 1.1em;
  line-height: 1;
}

.life {
  font-size: 1.15em;
}

.gear {
  margin-top: 0.15em;
  font-size: 0.85em;
}

.status {
  grid-area: status;
  display: flex;
  align-items: center;
  gap: 0.3em;
  height: 1.3em;
  padding: 0 0.5em;
  border-top: 1px solid var(--sand);
  clip-path: polygon(0 0, 100% 0, 100% calc(100% - 6px), calc(100% - 6px) 100%, 6px 100%, 0 calc(100% - 6px));
  color: var(--soft);
  font-size: max(0.95em, var(--phone-min));
  line-height: 1.15;
  white-space: nowrap;
}

.text {
  flex: 1;
  min-width: 0;
}

b {
  display: flex;
  align-items: center;
  gap: 0.2em;
}

.lit .status,
.acting .status {
  height: 1.45em;
  border-color: var(--ink);
  background: var(--gold);
  color: var(--ink);
}

.seat[aria-pressed] .status {
  background: var(--ink);
  color: var(--gold);
}

.lit b {
  text-transform: uppercase;
}

.attacked .status {
  border-color: var(--ink);
  background: var(--target);
  color: var(--cream);
}

.dim .status {
  border-color: var(--wine);
}

.dim .medal {
  opacity: 0.6;
}
</style>
