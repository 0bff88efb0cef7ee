<script setup lang="ts">
import type { Seat } from '@shared/engine/public'
import { computed, inject } from 'vue'
import { useSession } from '../stores/session'
import { NAMES_AT_TABLE, shortened } from '../ui/shorten'
import { emWidth } from '../ui/text-width'

const { seat } = defineProps<{ seat: Seat }>()

/** A wider name is easier to read in the narrow face than in the wide one made small. */
const WIDEST_IN_SLAB_EM = 5.6
const WIDEST_EM = 9

const session = useSession()
const names = inject(NAMES_AT_TABLE, () => [])
const name = computed(() => session.nameOf(seat))
const fits = (text: string) => emWidth(text) <= WIDEST_EM
const shown = computed(() => shortened(name.value, fits, names()))
</script>

<template>
  <bdi class="player-name" :class="{ slab: emWidth(name, 'slab') <= WIDEST_IN_SLAB_EM }">{{ shown }}</bdi>
</template>

<style scoped>
.player-name {
  font-weight: 700;
}
</style>
