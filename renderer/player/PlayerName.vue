<script setup lang="ts">
import type { Seat } from '@shared/engine/public'
import { computed, inject } from 'vue'
import { useSession } from '../stores/session'
import { NAMES_AT_TABLE, shortened } from '../ui/shorten'
import { emWidth } from '../ui/text-width'

/** `cramped` is for a place where the widest names, shown whole, would be too small to read. */
const { seat, cramped } = defineProps<{ seat: Seat; cramped?: boolean }>()

/** A wider name is easier to read in the narrow face than in the wide one made small. */
const WIDEST_IN_SLAB_EM = 5.6
const WIDEST_EM = { cramped: 9, roomy: 16.5 }

const session = useSession()
const names = inject(NAMES_AT_TABLE, () => [])
const name = computed(() => session.nameOf(seat))
const fits = (text: string) => emWidth(text) <= WIDEST_EM[cramped ? 'cramped' : 'roomy']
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
