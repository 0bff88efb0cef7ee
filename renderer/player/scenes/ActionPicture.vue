<script setup lang="ts">
import type { Action } from '@shared/engine/public'
import { computed } from 'vue'
import type { CardForm } from '../../art/card-layout'
import { useSession } from '../../stores/session'
import CardBack from '../../ui/CardBack.vue'
import GameCard from '../../ui/GameCard.vue'
import PortraitMedal from '../../ui/PortraitMedal.vue'

// The card, pile or character that an action uses. A bare word has no picture.

const { action } = defineProps<{ action: Action; form?: CardForm }>()

const session = useSession()
const card = computed(() => (action.pile === 'discard' ? session.view?.discard.top : (action.card ?? action.source)))
</script>

<template>
  <GameCard v-if="card" :card :form aria-hidden="true" />
  <CardBack v-else-if="action.pile" />
  <PortraitMedal v-else-if="action.character" :character="action.character" tight />
</template>
