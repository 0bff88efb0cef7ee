<script setup lang="ts">
import type { AwardKind } from '@shared/evening'
import type { KnownCard } from '@shared/sets/facts'
import { computed } from 'vue'
import CardBack from '../ui/CardBack.vue'
import GameCard from '../ui/GameCard.vue'

const { kind } = defineProps<{ kind: AwardKind }>()

/** A bluff is a card that lies face down. */
const CARDS: Record<AwardKind, KnownCard | undefined> = {
  bluff: undefined,
  disguise: undefined,
  friendlyFire: 'gatling',
  barrel: 'barrel',
  deadliest: 'bang',
  dynamite: 'dynamite',
  nineLives: 'beer',
  dodger: 'missed',
  thief: 'panic',
  jailbird: 'jail',
}

const card = computed(() => CARDS[kind])
</script>

<template>
  <span class="kit-picture" aria-hidden="true">
    <GameCard v-if="card" :card form="bare" />
    <CardBack v-else />
  </span>
</template>
