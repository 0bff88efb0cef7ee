<script setup lang="ts">
import { kindOf, type CardId, type Counters } from '@shared/engine/public'
import { cardFacts, SETS, type KnownSet } from '@shared/sets/facts'
import { computed } from 'vue'
import FitText from '../../ui/FitText.vue'
import GameCard from '../../ui/GameCard.vue'
import GearChip from '../../ui/GearChip.vue'
import { counterText, zoneName } from '../../ui/names'
import PaperTicket from '../../ui/PaperTicket.vue'
import CounterToken from './CounterToken.vue'
import { at, useLayout } from './placing'
import { priceOf } from './zones'

/** A set's row of open cards, such as a shop. */
const { cards, purse, prices } = defineProps<{
  id: string
  cards: CardId[]
  /** The counters of the player whose turn it is. */
  purse?: Counters
  /** What they would pay, where it is not the printed price. */
  prices?: Record<CardId, number>
  /** The middle is in use, so it stands small above the discard pile. */
  aside?: boolean
}>()

const layout = useLayout()

/** A price is in the first counter of its card's set. */
const goods = computed(() =>
  cards.map((card) => {
    const facts = cardFacts(kindOf(card))
    const [counter = ''] = (facts && SETS[facts.set as KnownSet].counters) || []
    const price = priceOf(card, prices)
    return { card, counter, price, affordable: (price ?? 0) <= (purse?.[counter] ?? 0) }
  }),
)
</script>

<template>
  <section v-if="aside" class="aside" :style="at(layout.discard)" :aria-label="zoneName(id)">
    <FitText class="title poster" :text="zoneName(id)" />
    <div v-for="{ card, counter, price, affordable } in goods" :key="card" class="line" :class="{ affordable }">
      <GearChip :card />
      <CounterToken v-if="price !== undefined" :counter :label="counterText(counter, price)" :text="price" />
    </div>
  </section>
  <section v-else class="row" :style="at(layout.centre)" :aria-label="zoneName(id)">
    <div class="shelf">
      <div v-for="{ card, price, affordable } in goods" :key="card" class="item">
        <GameCard :card :form="cards.length > 3 ? 'titled' : 'shelf'" :price :affordable />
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
.aside {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 2px;
  width: 136px;
  padding: 0 6px 6px;
  border-radius: 8px;
  background: var(--ink);
  font-size: 27px;
  text-align: center;
  transform: translate(-50%, calc(-100% - 80px));
}
.title {
  line-height: 36px;
}
.line {
  display: flex;
  justify-content: space-evenly;
}
.affordable {
  color: var(--gold);
}
@keyframes stock {
  from {
    transform: translateY(20px);
    opacity: 0;
  }
}
</style>
