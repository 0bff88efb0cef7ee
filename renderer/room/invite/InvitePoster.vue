<script setup lang="ts">
import type { RoomView } from '@shared/protocol'
import { t } from '../../i18n'
import { PAIR_PLAYERS } from '../../pairs/lobby'
import PaperTicket from '../../ui/PaperTicket.vue'
import QrCode from '../../ui/QrCode.vue'
import UiIcon from '../../ui/UiIcon.vue'
import WifiCode from './WifiCode.vue'

defineProps<{ room: RoomView }>()

const addressOf = (url: string) => new URL(url).host
</script>

<template>
  <PaperTicket class="invite" :class="{ coded: room.joinUrl, both: room.wifi }">
    <template v-if="room.joinUrl">
      <h2 class="poster">{{ t('room.invite.title') }}</h2>
      <p class="range">{{ t('room.invite.range', { min: PAIR_PLAYERS, max: room.maxSeats }) }}</p>
      <QrCode class="code" :text="room.joinUrl" :label="t('room.invite.code')" />
      <p>{{ t('room.invite.scan') }}</p>
      <p class="address slab">{{ addressOf(room.joinUrl) }}</p>
      <WifiCode v-if="room.wifi" class="small-print network" :wifi="room.wifi" />
      <p v-else class="small-print">{{ t('room.invite.sameWifi') }}</p>
    </template>
    <template v-else>
      <UiIcon name="offline" class="no-network" />
      <h2 class="poster">{{ t('room.invite.noNetwork') }}</h2>
      <p class="small-print" role="status">{{ t(room.ipv6Only ? 'network.ipv6Only' : 'room.invite.noNetworkHelp') }}</p>
    </template>
  </PaperTicket>
</template>

<style scoped>
.invite {
  --notch: 12px;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  justify-items: center;
  padding: 1em;
  outline: 3px double var(--ink);
  outline-offset: -12px;
  text-align: center;
  line-height: 1.2;
}

h2 {
  padding-top: 4px;
  font-size: clamp(28px, 5.5vh, 2.9em);
  line-height: 1;
  text-transform: uppercase;
}

.range {
  color: var(--target);
  font-weight: 700;
  letter-spacing: 0.05em;
  text-transform: uppercase;
}

.code {
  width: min(100%, clamp(140px, 100vh - 30em, 24em));
}

.both .code {
  width: min(100%, clamp(140px, 100vh - 38em, 20em));
}

.address {
  font-size: 1.3em;
  overflow-wrap: anywhere;
  user-select: all;
}

.small-print {
  width: 92%;
  margin-top: 6px;
  padding: 6px 0 2px;
  border-top: 2px solid;
}

.no-network {
  margin: 12px;
  color: var(--target);
  font-size: 4em;
}

@media (max-height: 440px) {
  .coded {
    grid-template-columns: auto minmax(0, 1fr);
    padding-block: 12px;
  }

  .network {
    --wifi-code: 96px;
  }

  .invite .code {
    grid-area: 1 / 1 / span 5;
    width: max(140px, 100vh - 190px);
  }
}
</style>
