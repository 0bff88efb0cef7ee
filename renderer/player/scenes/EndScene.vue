<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../i18n'
import { lazy } from '../../room/lazy'
import { useSession } from '../../stores/session'
import { characterName, roleName } from '../../ui/names'
import PaperTicket from '../../ui/PaperTicket.vue'
import UiIcon from '../../ui/UiIcon.vue'
import FitBlock from '../FitBlock.vue'
import { usePlay } from '../play'
import PlayerName from '../PlayerName.vue'
import SeatMedal from '../seats/SeatMedal.vue'
import { openSheet } from '../sheets/sheets'

const OwnPart = lazy(() => import('../../evening/phone/OwnPart.vue'))

const session = useSession()
const play = usePlay()

const results = computed(() =>
  play.players
    .map(({ role, character = '' }, seat) => ({ seat, role, character, won: !!session.view?.winners?.includes(seat) }))
    .sort((a, b) => Number(b.won) - Number(a.won)),
)
</script>

<template>
  <div class="end-scene">
    <ul :aria-label="t('player.end.results')">
      <li
        v-for="({ seat, role, character, won }, index) in results"
        :key="seat"
        :style="{ animationDelay: `${index * 90}ms` }"
      >
        <PaperTicket
          as="button"
          type="button"
          class="result"
          :tone="won ? 'gold' : 'dim'"
          @click="openSheet({ kind: 'player', seat })"
        >
          <SeatMedal class="medal" :seat />
          <FitBlock class="words">
            <PlayerName class="name" :seat />
            {{ role ? roleName(role) : characterName(character) }}
            <b v-if="won" class="won"><UiIcon name="trophy" /> {{ t('player.end.winner') }}</b>
          </FitBlock>
        </PaperTicket>
      </li>
    </ul>
    <div class="foot">
      <OwnPart class="note" />
      <div class="after"><slot /></div>
    </div>
  </div>
</template>

<style scoped>
.end-scene {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 46em);
  justify-content: center;
  gap: 0.7em;
  padding: 0.5em 8px 0.7em;
}

ul {
  display: grid;
  grid-auto-rows: minmax(0, 5.4em);
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-content: center;
  gap: 0.6em 0.5em;
}

li {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  animation: turned 0.35s ease-out backwards;
}

.result {
  display: flex;
  align-items: center;
  gap: 0.45em;
  padding: 0.25em 0.5em;
  text-align: start;
}

.medal {
  flex: none;
  width: min(34%, 3.8em);
}

.words {
  flex: 1;
}

.name,
.won {
  display: block;
}

.foot {
  display: grid;
  gap: 0.6em;
}

.note {
  height: 3.5em;
}

.after {
  display: grid;
  align-items: center;
  min-height: 52px;
  border-radius: 10px;
  background: var(--ink);
}

.sideways .end-scene {
  grid-template-columns: minmax(0, 1fr);
}

.sideways ul {
  grid-template-columns: repeat(4, minmax(0, 1fr));
}

.sideways .foot {
  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
}

@keyframes turned {
  from {
    transform: scaleY(0);
  }
}
</style>
