<script setup lang="ts">
import type { Seat } from '@shared/engine/public'
import { computed } from 'vue'
import { useSession } from '../stores/session'

const { seat } = defineProps<{ seat: Seat }>()

/** A longer name is easier to read in the narrow face than in the wide one made small. */
const LONGEST_IN_SLAB = 9

const session = useSession()
const name = computed(() => session.nameOf(seat))
</script>

<template>
  <bdi class="player-name" :class="{ slab: name.length <= LONGEST_IN_SLAB }">{{ name }}</bdi>
</template>

<style scoped>
.player-name {
  font-weight: 700;
}
</style>
