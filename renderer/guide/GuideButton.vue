<script setup lang="ts">
import { refAutoReset } from '@vueuse/core'
import type { Failure } from '../connection/requests'
import { t } from '../i18n'
import { failureText } from '../room/failure-text'
import BannerStack from '../room/status/BannerStack.vue'
import StatusBanner from '../room/status/StatusBanner.vue'
import { useConnection } from '../stores/connection'
import ActionButton from '../ui/ActionButton.vue'

const SHOWN_MS = 5000

const { send } = useConnection()
const failure = refAutoReset<Failure | undefined>(undefined, SHOWN_MS)
const start = async () => (failure.value = await send({ type: 'guide', on: true }, { quiet: true }))
</script>

<template>
  <ActionButton icon="star" small @click="start">{{ t('guide.start') }}</ActionButton>
  <BannerStack v-if="failure">
    <StatusBanner icon="warning" :text="failure === 'table-full' ? t('guide.busy') : failureText(failure)" alarm />
  </BannerStack>
</template>
