<script setup lang="ts">
import { faceOf, matchesPattern } from '@shared/engine/public'
import { computed } from 'vue'
import type { Asking } from '../../story'
import CardBack from '../../ui/CardBack.vue'
import GameCard from '../../ui/GameCard.vue'
import LuckStamp from '../effects/LuckStamp.vue'
import type { Scene } from '../staging/scene'
import { offerSpot } from './layout'
import { cardAt, useLayout } from './placing'

const props = defineProps<{ scene: Scene; asking?: Asking }>()

const layout = useLayout()

const slots = computed(() => {
  const { laidOut, board } = props.scene
  const { question, suits } = props.asking ?? {}
  const { pattern, feared = false } = question ?? {}
  return Array.from({ length: laidOut.count }, (_, index) => {
    const card = laidOut.cards[index]
    const spot = offerSpot(layout.value, index, laidOut.count)
    const isThere = card ? board.offer.cards.includes(card) : index < board.offer.count
    const lucky = card && pattern ? matchesPattern(card, pattern, suits?.[faceOf(card).suit]) !== feared : undefined
    return { card, isThere, lucky, style: cardAt(spot, spot.width) }
  })
})
</script>

<template>
  <div v-for="({ card, isThere, lucky, style }, index) in slots" :key="index" class="slot" :style="style">
    <GameCard v-if="isThere && card" class="card" :card="card" />
    <CardBack v-else-if="isThere" class="card" />
    <LuckStamp v-if="isThere && lucky !== undefined" class="stamp" :lucky />
  </div>
</template>

<style scoped>
.slot {
  aspect-ratio: 5 / 7;
  border-radius: 12px;
  background: rgb(31 18 25 / 35%);
}
.card {
  width: 100%;
}
.stamp {
  top: 94%;
  font-size: 30px;
}
</style>
