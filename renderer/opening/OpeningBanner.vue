<script setup lang="ts">
import { t } from '../i18n'
import StatusBanner from '../room/status/StatusBanner.vue'
import { useConnection } from '../stores/connection'
import { useSession } from '../stores/session'
import ActionButton from '../ui/ActionButton.vue'

const session = useSession()
const { send } = useConnection()
</script>

<template>
  <StatusBanner icon="tv" :text="t('opening.onTv')">
    <template v-if="session.isHost" #default>
      <ActionButton small @click="send({ type: 'skip-opening' })">{{ t('opening.skip') }}</ActionButton>
    </template>
  </StatusBanner>
</template>
