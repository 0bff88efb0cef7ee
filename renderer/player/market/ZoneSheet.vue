<script setup lang="ts">
import { kindOf, type CardId } from '@shared/engine/public'
import { cardFacts, SETS, type KnownSet } from '@shared/sets/facts'
import { computed } from 'vue'
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import ModalSheet from '../../ui/ModalSheet.vue'
import { zoneName } from '../../ui/names'
import { usePlay } from '../play'
import CardRows from '../sheets/CardRows.vue'
import { priceText } from '../text'
import GoodsRow from './GoodsRow.vue'
import { tradesIn } from './market'

// One of a set's zones. Where its cards have prices, they are bought here.

const { zone } = defineProps<{ zone: string }>()

const session = useSession()
const play = usePlay()

const cards = computed(() => session.view?.zones?.[zone]?.cards ?? [])
const trades = computed(() => tradesIn(play.prompt))
const waysOf = (card: CardId) => trades.value.filter((action) => action.card === card)
const removals = computed(() => trades.value.filter(({ verb }) => verb !== 'buy'))
const ownerOf = (card = '') => session.nameOf(play.players.findIndex(({ inPlay }) => inPlay.includes(card)))

/** What the goods are paid in, if they are goods. */
const counter = computed(() => {
  const goods = cardFacts(kindOf(cards.value[0] ?? ''))
  return goods?.price === undefined ? undefined : SETS[goods.set as KnownSet].counters?.[0]
})
</script>

<template>
  <ModalSheet :title="zoneName(zone)">
    <template v-if="counter">
      <p v-if="play.myself" class="purse">
        <b>{{
          t('prompt.market.purse', { price: priceText({ counter, amount: play.myself.counters?.[counter] ?? 0 }) })
        }}</b>
        {{ trades.length ? '' : t('prompt.market.later') }}
      </p>
      <GoodsRow v-for="card in cards" :key="card" :card :counter :ways="waysOf(card)" />
      <h3 v-if="removals.length" class="slab">{{ t('prompt.market.theirs') }}</h3>
      <GoodsRow
        v-for="action in removals"
        :key="action.card"
        :card="action.card ?? ''"
        :counter
        :ways="[action]"
        :owner="ownerOf(action.card)"
      />
    </template>
    <CardRows v-else :cards />
  </ModalSheet>
</template>

<style scoped>
.purse {
  padding-bottom: 0.5em;
}

h3 {
  padding: 0.6em 0 0.3em;
}
</style>
