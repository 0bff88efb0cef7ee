<script setup lang="ts">
import { refAutoReset } from '@vueuse/core'
import { computed } from 'vue'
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

const connection = useConnection()
const session = useSession()

const offline = computed(() => session.room && connection.status !== 'online')
const failure = refAutoReset<Failure | undefined>(undefined, TOAST_MS)
connection.onFailure((latest) => (failure.value = latest))
</script>

<template>
  <AboveDialogs v-if="offline || failure">
    <div v-if="offline" class="stale" />
    <BannerStack>
      <StatusBanner v-if="offline" icon="offline" :text="t('room.connection.offline')" alarm>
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
