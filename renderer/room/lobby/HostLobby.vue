<script setup lang="ts">
import type { HostView, RoomView } from '@shared/protocol'
import { useMediaQuery } from '@vueuse/core'
import { ref } from 'vue'
import HistoryButton from '../../evening/history/HistoryButton.vue'
import { t } from '../../i18n'
import { isForTwo, PAIR_PLAYERS } from '../../pairs/lobby'
import ActionButton from '../../ui/ActionButton.vue'
import FitText from '../../ui/FitText.vue'
import SundownLogo from '../../ui/SundownLogo.vue'
import ButtonGrid from '../controls/ButtonGrid.vue'
import ControlStack from '../controls/ControlStack.vue'
import DealButton from '../DealButton.vue'
import InviteButtons from '../invite/InviteButtons.vue'
import InvitePoster from '../invite/InvitePoster.vue'
import LauncherButton from '../menu/LauncherButton.vue'
import TvButtons from '../menu/TvButtons.vue'
import TableSettings from '../settings/TableSettings.vue'
import LobbyFrame from './LobbyFrame.vue'
import LobbyPanel from './LobbyPanel.vue'
import SeatsPanel from './SeatsPanel.vue'

defineProps<{ room: RoomView; host: HostView }>()

const TABS = ['invite', 'seats', 'settings'] as const

/** A laptop shows the three panels side by side, and a phone one at a time. */
const wide = useMediaQuery('(min-width: 1000px) and (min-height: 500px)')
const tab = ref<(typeof TABS)[number]>('seats')
</script>

<template>
  <LobbyFrame :room>
    <template #header>
      <h1 :class="wide ? 'logo' : 'visually-hidden'"><SundownLogo /></h1>
      <template v-if="wide">
        <FitText class="table-name" :text="room.name" />
        <LauncherButton />
        <HistoryButton />
        <TvButtons :room />
      </template>
      <nav v-else>
        <ActionButton
          v-for="name in TABS"
          :key="name"
          :tone="tab === name ? 'paper' : 'plum'"
          :aria-pressed="tab === name"
          small
          @click="tab = name"
        >
          {{ t(`room.lobby.tabs.${name}`) }}
        </ActionButton>
      </nav>
    </template>

    <div class="panels" :class="{ wide }">
      <LobbyPanel v-show="wide || tab === 'invite'" bare>
        <ControlStack>
          <InvitePoster :room />
          <ButtonGrid>
            <InviteButtons :host />
          </ButtonGrid>
        </ControlStack>
      </LobbyPanel>
      <LobbyPanel
        v-show="wide || tab === 'seats'"
        :title="wide ? t('room.lobby.tabs.seats') : undefined"
        :aside="`${room.seats.length} / ${room.maxSeats}`"
      >
        <SeatsPanel :room />
        <ButtonGrid v-if="!wide" class="tv-buttons">
          <TvButtons :room />
          <HistoryButton />
        </ButtonGrid>
      </LobbyPanel>
      <LobbyPanel v-show="wide || tab === 'settings'" :title="wide ? t('room.lobby.tabs.settings') : undefined">
        <TableSettings :room />
      </LobbyPanel>
    </div>

    <template #action>
      <DealButton :room icon="play" :disabled="room.seats.length < PAIR_PLAYERS">
        {{ t(isForTwo(room) ? 'two.lobby.start' : 'room.lobby.start') }}
      </DealButton>
    </template>
  </LobbyFrame>
</template>

<style scoped>
.logo {
  font-size: 2.9em;
  line-height: 1;
}

.table-name {
  flex: 1;
  min-width: 0;
  padding: 8px 12px 0;
  color: var(--haze);
  font-size: 1.25em;
}

nav {
  display: flex;
  flex: 1;
  gap: 6px;
}

nav > * {
  flex: 1;
  padding-inline: 4px;
}

.tv-buttons {
  margin-top: 12px;
}

.panels {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 560px);
  align-items: start;
  justify-content: center;
  padding: 2px var(--gutter) 10px;
}

.wide {
  grid-template-columns: minmax(0, 5fr) minmax(0, 6fr) minmax(0, 6fr);
  gap: 20px;
  padding-bottom: 20px;
}
</style>
