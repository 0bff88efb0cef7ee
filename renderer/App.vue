<script setup lang="ts">
import { computed, provide, reactive, watchEffect, type Component } from 'vue'
import { FACE_OF } from './art/portrait/stand-ins'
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

// Those who have gone are still in the scores, so a face is never forgotten.
const faces = reactive(new Map<string, string | undefined>())
watchEffect(() => {
  const { seats = [], watchers = [] } = session.room ?? {}
  for (const { id, face } of [...seats, ...watchers]) faces.set(id, face)
})
provide(FACE_OF, (id) => faces.get(id))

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
