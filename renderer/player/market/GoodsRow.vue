<script setup lang="ts">
import type { Action, CardId } from '@shared/engine/public'
import { isCard } from '@shared/sets/facts'
import { computed } from 'vue'
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import { priceOf } from '../../table/stage/zones'
import ActionButton from '../../ui/ActionButton.vue'
import CounterIcon from '../../ui/CounterIcon.vue'
import GameCard from '../../ui/GameCard.vue'
import { cardMeaning, cardName } from '../../ui/names'
import { useHinted } from '../hinted'
import HintMark from '../HintMark.vue'
import { usePlay } from '../play'
import { closeAllSheets, openSheet } from '../sheets/sheets'
import { actionText, priceText, reasonText } from '../text'

const { card, ways, counter } = defineProps<{
  card: CardId
  /** None outside the player's turn. */
  ways: Action[]
  counter: string
  owner?: string
}>()

const session = useSession()
const play = usePlay()
const { isHintedAction } = useHinted()

const price = computed(() => ways[0]?.price ?? { counter, amount: priceOf(card, session.game?.prices) ?? 0 })
const lacking = computed(() => price.value.amount - (play.myself?.counters?.[counter] ?? 0))
const open = computed(() => ways.filter(({ blocked }) => !blocked))

const obstacle = computed(() => {
  const blocked = open.value.length === 0 && ways[0]?.blocked
  if (play.myself && lacking.value > 0)
    return t('prompt.market.short', { price: priceText({ counter, amount: lacking.value }) })
  return blocked ? reasonText(blocked) : undefined
})

function labelOf({ verb, mode }: Action): string {
  if (verb !== 'buy') return t('prompt.market.remove')
  return mode && isCard(mode) ? t('prompt.market.as', { card: cardName(mode) }) : t('player.verb.buy')
}

function trade(action: Action): void {
  closeAllSheets()
  play.cancel()
  play.act(action)
}
</script>

<template>
  <div class="goods" :class="{ dear: obstacle, single: open.length === 1 }">
    <button
      type="button"
      class="picture"
      :aria-label="t('player.about', { name: cardName(card) })"
      @click="openSheet({ kind: 'card', card })"
    >
      <GameCard :card form="bare" :dimmed="!!obstacle" aria-hidden="true" />
    </button>
    <p class="head">
      <span class="title poster">{{ cardName(card) }}</span>
      <b class="price slab" role="img" :aria-label="priceText(price)"><CounterIcon :counter />{{ price.amount }}</b>
    </p>
    <p class="meaning">
      <bdi v-if="owner" class="owner">{{ owner }}</bdi>
      {{ cardMeaning(card) }}
      <b v-if="obstacle" class="why">{{ obstacle }}</b>
    </p>
    <div v-if="open.length" class="ways">
      <ActionButton
        v-for="action in open"
        :key="action.mode"
        small
        summoned
        :label="actionText(action)"
        :data-goods="`${card} ${action.mode ?? ''}`.trim()"
        data-tap="choice"
        @click="trade(action)"
      >
        {{ labelOf(action) }}
        <HintMark v-if="isHintedAction(action)" />
      </ActionButton>
    </div>
  </div>
</template>

<style scoped>
.goods {
  display: grid;
  grid-template: 'picture head' auto 'picture meaning' 1fr 'ways ways' auto / 3.2em minmax(0, 1fr);
  column-gap: 0.7em;
  padding: 0.5em 0;
  border-top: 2px solid var(--plum);
  line-height: 1.2;
}

.single {
  grid-template: 'picture head head' auto 'picture meaning ways' 1fr / 3.2em minmax(0, 1fr) fit-content(6.5em);
}

.picture {
  display: grid;
  grid-area: picture;
  align-self: start;
}

.head {
  display: flex;
  grid-area: head;
  align-items: center;
  gap: 0.5em;
  overflow-wrap: anywhere;
}

.title {
  color: var(--gold);
  font-size: 1.15em;
}

.dear .title,
.owner {
  color: var(--haze);
}

.price {
  display: flex;
  flex: none;
  align-items: center;
  gap: 0.2em;
  margin-inline-start: auto;
  font-size: 1.2em;
}

.meaning {
  grid-area: meaning;
}

.owner {
  display: block;
  overflow-wrap: anywhere;
}

.why {
  display: block;
  color: var(--alarm);
}

.ways {
  display: flex;
  flex-wrap: wrap;
  grid-area: ways;
  align-self: start;
  gap: 0.5em;
  margin-top: 0.3em;
}

.ways > * {
  position: relative;
  flex: 1 1 auto;
}
</style>
