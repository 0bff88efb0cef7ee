<script setup lang="ts">
import type { CardId, CardKind } from '@shared/engine/public'
import { cardFacts } from '@shared/sets/facts'
import EventCard from '../ui/EventCard.vue'
import GameCard from '../ui/GameCard.vue'
import { asKind } from '../ui/names'

defineProps<{ card: CardId | CardKind }>()
</script>

<template>
  <EventCard v-if="cardFacts(asKind(card))?.colour === 'event'" :card form="tile" />
  <GameCard v-else :card />
</template>
