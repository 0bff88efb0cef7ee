<script setup lang="ts">
import { computed, type Component } from 'vue'
import ConnectingScreen from './room/status/ConnectingScreen.vue'
import ConnectionAlerts from './room/status/ConnectionAlerts.vue'
import HaltScreen from './room/status/HaltScreen.vue'
import { useConnection } from './stores/connection'
import { useSession } from './stores/session'

defineProps<{ screen: Component }>()

const connection = useConnection()
const session = useSession()

const halt = computed(() => {
  const { status } = connection
  return status === 'connecting' || status === 'online' || status === 'offline' ? undefined : status
})
</script>

<template>
  <HaltScreen v-if="halt" :halt />
  <template v-else>
    <component :is="screen" v-if="session.room" />
    <ConnectingScreen v-else />
    <ConnectionAlerts />
  </template>
</template>
