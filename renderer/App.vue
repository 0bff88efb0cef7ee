<script setup lang="ts">
import { computed, provide, type Component } from 'vue'
import { CROWD } from './art/portrait/stand-ins'
import ConnectingScreen from './room/status/ConnectingScreen.vue'
import ConnectionAlerts from './room/status/ConnectionAlerts.vue'
import HaltScreen from './room/status/HaltScreen.vue'
import { useConnection } from './stores/connection'
import { useSession } from './stores/session'
import { NAMES_AT_TABLE } from './ui/shorten'

defineProps<{ screen: Component }>()

const connection = useConnection()
const session = useSession()

provide(NAMES_AT_TABLE, () =>
  [...(session.room?.seats ?? []), ...(session.room?.watchers ?? [])].map(({ name }) => name),
)
provide(CROWD, () => session.room?.seats.map(({ id }) => id) ?? [])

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
