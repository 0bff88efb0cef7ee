<script setup lang="ts">
import type { Call } from '@shared/evening/forecast'
import { computed } from 'vue'
import { useSession } from '../../stores/session'
import PortraitMedal from '../../ui/PortraitMedal.vue'
import RoleBadge from '../../ui/RoleBadge.vue'
import { usePredictions } from './predictions'

const { call } = defineProps<{ call: Call }>()

const session = useSession()
const { roleOf } = usePredictions()
const role = computed(() => (call.kind === 'side' ? roleOf(call.side) : undefined))
</script>

<template>
  <span class="call-picture">
    <PortraitMedal v-if="call.kind === 'fall'" :character="session.view?.players[call.seat]?.character" tight />
    <RoleBadge v-else-if="role" :role decorative />
  </span>
</template>

<style scoped>
.call-picture {
  display: block;
  flex: none;
}
</style>
