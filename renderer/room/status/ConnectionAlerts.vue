<script setup lang="ts">
import { refAutoReset, useTimeout } from '@vueuse/core'
import { computed, watch } from 'vue'
import type { Failure } from '../../connection/requests'
import { t } from '../../i18n'
import { backToLauncher } from '../../launch'
import { useConnection } from '../../stores/connection'
import { useSession } from '../../stores/session'
import { failureText } from '../failure-text'
import LauncherButton from '../menu/LauncherButton.vue'
import AboveDialogs from './AboveDialogs.vue'
import BannerStack from './BannerStack.vue'
import StatusBanner from './StatusBanner.vue'

const TOAST_MS = 4000
/** By now it is no hiccup of the Wi-Fi: the host may be back at another address. */
const LONG_OFFLINE_MS = 30_000

const connection = useConnection()
const session = useSession()

const offline = computed(() => session.room && connection.status !== 'online')
const { ready: isLong, start: startWaiting } = useTimeout(LONG_OFFLINE_MS, { controls: true })
watch(offline, () => startWaiting())
const offlineText = computed(() => t(isLong.value && session.me ? 'network.stillOffline' : 'room.connection.offline'))
const failure = refAutoReset<Failure | undefined>(undefined, TOAST_MS)
connection.onFailure((latest) => (failure.value = latest))
</script>

<template>
  <AboveDialogs v-if="offline || failure">
    <div v-if="offline" class="stale" />
    <BannerStack>
      <StatusBanner v-if="offline" icon="offline" :text="offlineText" alarm>
        <template v-if="backToLauncher" #default><LauncherButton /></template>
      </StatusBanner>
      <StatusBanner v-if="failure" :key="failure" icon="warning" :text="failureText(failure)" alarm />
    </BannerStack>
  </AboveDialogs>
</template>

<style scoped>
/* What lies under it may be out of date, but can still be read and tapped. */
.stale {
  position: fixed;
  inset: 0;
  z-index: 50;
  background: rgb(20 11 24 / 55%);
  pointer-events: none;
  animation: dim 0.4s 0.5s backwards;
}

@keyframes dim {
  from {
    opacity: 0;
  }
}
</style>
