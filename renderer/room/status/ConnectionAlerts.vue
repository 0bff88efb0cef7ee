<script setup lang="ts">
import { refAutoReset, useMutationObserver } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import type { Failure } from '../../connection/requests'
import { t } from '../../i18n'
import { useConnection } from '../../stores/connection'
import { useSession } from '../../stores/session'
import { failureText } from '../failure-text'
import LauncherButton from '../menu/LauncherButton.vue'
import { backToLauncher } from '../../launch'
import BannerStack from './BannerStack.vue'
import StatusBanner from './StatusBanner.vue'

const TOAST_MS = 4000

const connection = useConnection()
const session = useSession()

const offline = computed(() => session.room && connection.status !== 'online')
const failure = refAutoReset<Failure | undefined>(undefined, TOAST_MS)
connection.onFailure((latest) => (failure.value = latest))

// An open dialog covers everything else, so the alerts move into it.
const dialog = shallowRef<Element>()
useMutationObserver(document.body, () => (dialog.value = [...document.querySelectorAll('dialog[open]')].pop()), {
  subtree: true,
  childList: true,
  attributeFilter: ['open'],
})
</script>

<template>
  <Teleport :to="dialog ?? 'body'">
    <BannerStack v-if="offline || failure" class="alerts">
      <StatusBanner v-if="offline" icon="offline" :text="t('room.connection.offline')" alarm>
        <template v-if="backToLauncher && session.me" #default><LauncherButton /></template>
      </StatusBanner>
      <StatusBanner v-if="failure" :key="failure" icon="warning" :text="failureText(failure)" alarm />
    </BannerStack>
  </Teleport>
</template>
