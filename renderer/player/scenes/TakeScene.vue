<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import CardBack from '../../ui/CardBack.vue'
import FitText from '../../ui/FitText.vue'
import GameCard from '../../ui/GameCard.vue'
import FitBlock from '../FitBlock.vue'
import { useHinted } from '../hinted'
import HintMark from '../HintMark.vue'
import { CARD_KEYS } from '../keyboard'
import { usePlay } from '../play'
import SeatMedal from '../seats/SeatMedal.vue'
import { openSheet } from '../sheets/sheets'
import CardSpread from './CardSpread.vue'

const session = useSession()
const play = usePlay()
const { move, isHintedSeat } = useHinted()

const seat = computed(() => play.aimedAt?.seat ?? 0)
const takes = computed(() => play.aimedAt?.take ?? [])
</script>

<template>
  <div class="take-scene">
    <button type="button" class="owner" @click="openSheet({ kind: 'player', seat })">
      <SeatMedal class="medal" :seat />
      <FitText class="name slab" :text="session.nameOf(seat)" />
    </button>
    <CardSpread v-slot="{ form }" :count="takes.length">
      <button
        v-for="(take, index) in takes"
        :key="take"
        type="button"
        class="take"
        :aria-pressed="take === 'hand' ? undefined : take === play.draft?.take"
        :aria-keyshortcuts="CARD_KEYS[index]"
        :data-card="take"
        data-tap="choice"
        @click="play.take(take)"
      >
        <template v-if="take === 'hand'">
          <CardBack class="face" />
          <FitBlock class="from-hand">{{ t('player.fromHand', { count: play.players[seat]?.hand ?? 0 }) }}</FitBlock>
        </template>
        <GameCard v-else class="face" :card="take" :form :selected="take === play.draft?.take" />
        <HintMark v-if="isHintedSeat(seat) && move?.take === take" />
      </button>
    </CardSpread>
  </div>
</template>

<style scoped>
.take-scene {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
}

.owner {
  display: flex;
  align-items: center;
  justify-self: center;
  gap: 0.5em;
  max-width: 94%;
  min-height: var(--tap-min);
  color: var(--paper);
  font-size: 1.1em;
}

.medal {
  flex: none;
  width: 2.3em;
}

.name {
  min-width: 0;
}

.take {
  position: relative;
  width: calc(var(--card-height) * 200 / 280);
  height: var(--card-height);
  padding: 0;
}

.face {
  width: 100%;
}

.take .from-hand {
  position: absolute;
  inset: 58% 5% 5%;
  border-radius: 4px;
  background: var(--paper);
  color: var(--ink);
}
</style>
