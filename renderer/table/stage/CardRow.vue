<script setup lang="ts">
import { kindOf, type CardId, type Counters } from '@shared/engine/public'
import { cardFacts, SETS, type KnownSet } from '@shared/sets/facts'
import GameCard from '../../ui/GameCard.vue'
import { zoneName } from '../../ui/names'
import PaperTicket from '../../ui/PaperTicket.vue'
import { at, useLayout } from './placing'

/** A set's row of open cards, such as a shop. */
const { purse, prices } = defineProps<{
  id: string
  cards: CardId[]
  /** The counters of the player whose turn it is. */
  purse?: Counters
  /** What they would pay, where it is not the printed price. */
  prices?: Record<CardId, number>
}>()

const layout = useLayout()

/** A price is in the first counter of its card's set. */
function isAffordable(card: CardId): boolean {
  const { set, price = 0 } = cardFacts(kindOf(card)) ?? {}
  const [counter = ''] = (set && SETS[set as KnownSet].counters) || []
  return (prices?.[card] ?? price) <= (purse?.[counter] ?? 0)
}
</script>

<template>
  <section class="row" :style="at(layout.centre)" :aria-label="zoneName(id)">
    <div class="shelf">
      <div v-for="card in cards" :key="card" class="item">
        <GameCard
          :card
          :form="cards.length > 3 ? 'titled' : 'full'"
          :price="prices?.[card]"
          :affordable="isAffordable(card)"
        />
      </div>
    </div>
    <PaperTicket class="sign poster">{{ zoneName(id) }}</PaperTicket>
  </section>
</template>

<style scoped>
.row {
  display: grid;
  justify-items: center;
  width: 640px;
  transform: translate(-50%, calc(104px - 50%));
}
.shelf {
  display: flex;
  justify-content: center;
  gap: 12px;
  width: 100%;
  padding-bottom: 6px;
  border-bottom: 12px solid var(--brown);
  box-shadow: 0 5px 0 var(--ink);
}
.item {
  position: relative;
  flex: 0 1 196px;
  min-width: 0;
  animation: stock 0.25s ease-out;
}
.sign {
  --notch: 8px;
  margin-top: -6px;
  padding: 0 22px;
  font-size: 32px;
}
@keyframes stock {
  from {
    transform: translateY(20px);
    opacity: 0;
  }
}
</style>
