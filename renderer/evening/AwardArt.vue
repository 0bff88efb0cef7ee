<script setup lang="ts">
import type { CardKind } from '@shared/engine/public'
import type { AwardKind } from '@shared/evening'
import { computed } from 'vue'
import { SAMPLES } from '../art/set-art'
import CardBack from '../ui/CardBack.vue'
import GameCard from '../ui/GameCard.vue'

const { kind } = defineProps<{ kind: AwardKind }>()

/** A bluff is a card that lies face down. */
const CARDS: Record<AwardKind, CardKind | undefined> = { ...SAMPLES.awards, bluff: undefined, disguise: undefined }

const card = computed(() => CARDS[kind])
</script>

<template>
  <span class="kit-picture" aria-hidden="true">
    <GameCard v-if="card" :card form="bare" />
    <CardBack v-else />
  </span>
</template>
