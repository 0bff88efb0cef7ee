<script setup lang="ts">
import type { Seat } from '@shared/engine/public'
import { computed } from 'vue'
import { useSession } from '../stores/session'
import { shortened } from '../table/text-width'

/** `cramped` is for a place where the widest names, shown whole, would be too small to read. */
const { seat, cramped } = defineProps<{ seat: Seat; cramped?: boolean }>()

/** A longer name is easier to read in the narrow face than in the wide one made small. */
const LONGEST_IN_SLAB = 9
const CRAMPED_EM = 9

const session = useSession()
const name = computed(() => session.nameOf(seat))
const shown = computed(() => (cramped ? shortened(name.value, CRAMPED_EM, 0.46) : name.value))
</script>

<template>
  <bdi class="player-name" :class="{ slab: name.length <= LONGEST_IN_SLAB }">{{ shown }}</bdi>
</template>

<style scoped>
.player-name {
  font-weight: 700;
}
</style>
