<script setup lang="ts">
import { kindOf, type CardId } from '@shared/engine/public'
import { cardFacts, SETS, type KnownSet } from '@shared/sets/facts'
import { computed } from 'vue'
import { t } from '../../i18n'
import GameCard from '../../ui/GameCard.vue'
import { zoneName } from '../../ui/names'
import PaperTicket from '../../ui/PaperTicket.vue'
import CounterToken from './CounterToken.vue'
import { at, useLayout } from './placing'

/** A set's row of open cards, such as a shop. */
const { cards } = defineProps<{ id: string; cards: CardId[] }>()

const layout = useLayout()
/** A price is drawn in the first counter of its card's set. */
const priced = computed(() =>
  cards.map((card) => {
    const facts = cardFacts(kindOf(card))
    return { card, price: facts?.price, counter: (facts && SETS[facts.set as KnownSet].counters?.[0]) ?? '' }
  }),
)
</script>

<template>
  <section class="row" :style="at(layout.centre)" :aria-label="zoneName(id)">
    <div class="shelf">
      <div v-for="{ card, price, counter } in priced" :key="card" class="item">
        <GameCard :card :form="cards.length > 3 ? 'titled' : 'full'" />
        <CounterToken
          v-if="price !== undefined"
          class="price"
          :counter
          :label="t('table.price', { count: price })"
          :text="price"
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
  transform: translate(-50%, calc(66px - 50%));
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
  flex: 0 1 204px;
  min-width: 0;
  animation: stock 0.25s ease-out;
}
.price {
  position: absolute;
  top: -22px;
  left: -6px;
  padding: 6px 10px;
  border: 4px solid var(--ink);
  border-radius: 10px;
  background: var(--cream);
  color: var(--ink);
  font-size: 36px;
  transform: rotate(-5deg);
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
