<script setup lang="ts">
import type { Action } from '@shared/engine/public'
import { computed } from 'vue'
import type { CardForm } from '../../art/card-layout'
import { isRed, SUIT_PATHS } from '../../art/suits'
import { useSession } from '../../stores/session'
import CardBack from '../../ui/CardBack.vue'
import GameCard from '../../ui/GameCard.vue'
import PortraitMedal from '../../ui/PortraitMedal.vue'
import { suitsOf } from '../subjects'

// The card, pile, character or suits of an action. Any other word has no picture.

const { action } = defineProps<{ action: Action; form?: CardForm }>()

const session = useSession()
const card = computed(() => (action.pile === 'discard' ? session.view?.discard.top : (action.card ?? action.source)))
const suits = computed(() => suitsOf(action))
</script>

<template>
  <GameCard v-if="card" :card :form aria-hidden="true" />
  <CardBack v-else-if="action.pile" />
  <PortraitMedal v-else-if="action.character" :character="action.character" tight />
  <svg v-else-if="suits" :viewBox="suits.length > 1 ? '0 -11 42 42' : '-2 -2 24 24'" aria-hidden="true">
    <path
      v-for="(suit, index) in suits"
      :key="suit"
      :d="SUIT_PATHS[suit]"
      :transform="`translate(${index * 22})`"
      :fill="isRed(suit) ? 'var(--red)' : 'var(--ink)'"
    />
  </svg>
</template>
