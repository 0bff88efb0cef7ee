<script setup lang="ts">
import type { CardId } from '@shared/engine/public'
import { computed } from 'vue'
import { t } from '../i18n'
import GearChip from '../ui/GearChip.vue'

const { cards } = defineProps<{ cards: CardId[] }>()

const FULL_SIZE = 4
const MOST = 6

const shown = computed(() => (cards.length > MOST ? cards.slice(0, MOST - 1) : cards))
const scale = computed(() => Math.min(1, FULL_SIZE / Math.min(cards.length, MOST)))
</script>

<template>
  <span v-if="cards.length" class="gear-row">
    <GearChip v-for="card in shown" :key="card" :card :style="{ fontSize: `${scale}em` }" />
    <b v-if="shown.length < cards.length">{{ t('player.more', { count: cards.length - shown.length }) }}</b>
  </span>
</template>

<style scoped>
.gear-row {
  display: flex;
  align-items: center;
  gap: 0.1em;
  line-height: 1;
}
</style>
