<script setup lang="ts">
import type { RoomView } from '@shared/protocol'
import { t } from '../../i18n'
import { PAIR_PLAYERS } from '../../pairs/lobby'
import WifiCode from '../../room/invite/WifiCode.vue'
import FitText from '../../ui/FitText.vue'
import PaperTicket from '../../ui/PaperTicket.vue'
import QrCode from '../../ui/QrCode.vue'
import RoleBadge from '../../ui/RoleBadge.vue'
import UiIcon from '../../ui/UiIcon.vue'
import { addressOf } from './address'

defineProps<{ room: RoomView }>()
</script>

<template>
  <PaperTicket as="section" class="wanted" :class="{ both: room.wifi }">
    <div class="border">
      <div>
        <h2 class="poster"><FitText :text="t('room.invite.title')" /></h2>
        <p class="call">
          <RoleBadge class="star" role="sheriff" decorative />{{
            t('room.invite.range', { min: PAIR_PLAYERS, max: room.maxSeats })
          }}<RoleBadge class="star" role="sheriff" decorative />
        </p>
      </div>
      <template v-if="room.joinUrl">
        <QrCode class="code" :text="room.joinUrl" :label="t('room.invite.code')" />
        <div>
          <p class="scan">{{ t('room.invite.scan') }}</p>
          <FitText class="address slab" :text="addressOf(room.joinUrl)" :min="0.45" />
        </div>
        <WifiCode v-if="room.wifi && !room.locked" class="small network" :wifi="room.wifi" />
        <p v-else class="small">{{ t(room.locked ? 'table.locked' : 'room.invite.sameWifi') }}</p>
      </template>
      <template v-else>
        <UiIcon class="offline" name="offline" />
        <p class="address slab">{{ t('room.invite.noNetwork') }}</p>
        <p class="small">{{ t(room.ipv6Only ? 'network.ipv6Only' : 'room.invite.noNetworkHelp') }}</p>
      </template>
    </div>
  </PaperTicket>
</template>

<style scoped>
.wanted {
  --notch: 22px;
  width: 560px;
  height: 950px;
  padding: 18px;
  transform: rotate(-1.5deg);
}
.border {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: space-between;
  height: 100%;
  padding: 22px 26px 20px;
  border: 6px double var(--ink);
  text-align: center;
}
h2 {
  font-size: 88px;
  line-height: 1.3;
  text-transform: uppercase;
}
.call {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 14px;
  color: var(--target);
  font-weight: 700;
  font-size: 28px;
  letter-spacing: 1px;
  text-transform: uppercase;
}
.star {
  width: 36px;
}
.code {
  justify-self: center;
  width: 450px;
}
.both .code {
  width: 350px;
}
.network {
  --wifi-code: 220px;
}
.offline {
  justify-self: center;
  color: var(--target);
  font-size: 300px;
}
.scan {
  font-size: 34px;
}
.address {
  font-size: 54px;
  line-height: 1.4;
}
.small {
  padding-top: 16px;
  border-top: 3px solid var(--ink);
  font-size: 28px;
}
</style>
