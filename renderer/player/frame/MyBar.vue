<script setup lang="ts">
import type { OwnView, PlayerView } from '@shared/engine/public'
import { computed } from 'vue'
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import FitText from '../../ui/FitText.vue'
import { characterName } from '../../ui/names'
import CounterRow from '../CounterRow.vue'
import GearRow from '../GearRow.vue'
import LifeRow from '../LifeRow.vue'
import { usePlay } from '../play'
import SeatMedal from '../seats/SeatMedal.vue'
import { openSheet } from '../sheets/sheets'
import BarButton from './BarButton.vue'
import RolePeek from './RolePeek.vue'

const { me, myself } = defineProps<{ me: OwnView; myself: PlayerView; offTable: boolean }>()

const session = useSession()
const play = usePlay()

const name = computed(() => (myself.character ? characterName(myself.character) : session.nameOf(me.seat)))
const end = computed(() => play.prompt?.actions.find(({ verb }) => verb === 'end'))
</script>

<template>
  <footer class="my-bar">
    <button type="button" class="me" aria-keyshortcuts="Y" @click="openSheet({ kind: 'player', seat: me.seat })">
      <SeatMedal class="medal" :seat="me.seat" />
      <span class="facts">
        <FitText class="name" :text="name" />
        <span class="kit">
          <LifeRow v-if="myself.character" class="life" :player="myself" />
          <CounterRow :counters="myself.counters" />
          <GearRow class="gear" :cards="myself.inPlay" />
        </span>
      </span>
    </button>
    <RolePeek :key="session.game?.id" class="peek" :role="me.role" :players="play.players.length" />
    <BarButton
      v-if="end"
      strong
      :hinted="session.hint?.move.verb === 'end'"
      aria-keyshortcuts="X"
      data-tap="end"
      @click="play.act(end)"
    >
      {{ t('player.endTurn') }}
    </BarButton>
    <BarButton
      v-else-if="offTable"
      harmless
      :strong="play.looking"
      aria-keyshortcuts="T"
      :data-tap="play.looking ? 'back' : undefined"
      @click="play.toggleLooking"
    >
      {{ t(play.looking ? 'player.back' : 'player.seeTable') }}
    </BarButton>
    <BarButton v-else aria-keyshortcuts="L" @click="openSheet({ kind: 'log' })">{{ t('player.log.short') }}</BarButton>
  </footer>
</template>

<style scoped>
.my-bar {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(9.4em, 1fr) minmax(5.4em, 7.6em) minmax(4.2em, 6.2em);
  gap: 0.35em;
  padding: 0.27em 6px;
  border-top: 2px solid var(--brown);
  background: var(--ink);
  /* Carries the bar's colour under a phone's home indicator. */
  box-shadow: 0 var(--safe-bottom) 0 var(--ink);
}

.me {
  display: flex;
  align-items: center;
  gap: 0.35em;
  min-width: 0;
  padding: 0;
  color: var(--paper);
  text-align: start;
}

.medal {
  flex: none;
  width: min(3.3em, 29%);
}

.facts {
  flex: 1;
  min-width: 0;
}

.name {
  font-size: 0.9em;
  font-weight: 700;
  line-height: 1.15;
}

.kit {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 0.3em;
  line-height: 1;
}

.life {
  font-size: 1.15em;
}

.gear {
  font-size: 0.72em;
}

.laptop .me {
  width: min(100%, 20em);
}

.laptop .gear {
  font-size: 0.9em;
}
</style>
