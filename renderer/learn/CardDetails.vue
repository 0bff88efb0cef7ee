<script setup lang="ts">
import type { CardId, CardKind, SetId } from '@shared/engine/public'
import { cardFacts, type CardFacts } from '@shared/sets/facts'
import { computed } from 'vue'
import { t } from '../i18n'
import { asKind, cardMeaning, cardName, cardRules, setName } from '../ui/names'
import CardPicture from './CardPicture.vue'
import DetailsBlock from './DetailsBlock.vue'
import { copiesOf } from './reference'

const { card, sets } = defineProps<{
  card: CardId | CardKind
  /** With the sets in play, the copies in the deck are counted. */
  sets?: readonly SetId[]
}>()

const facts = computed(() => cardFacts(asKind(card)))

function originOf({ colour, price, set }: CardFacts): string {
  const count = copiesOf(asKind(card), sets ?? [])
  // An event has only one copy, so its set is named in place of a count.
  if (count === 0 || colour === 'event') return setName(set)
  return price === undefined ? t('learn.copies', { count }) : t('learn.forSale', { price, count })
}
</script>

<template>
  <DetailsBlock :name="cardName(card)" :meaning="cardMeaning(card)" :rules="facts ? cardRules(card) : ''">
    <template #picture><CardPicture :card /></template>
    <template v-if="facts" #default>
      <p v-if="facts.colour === 'green' || !sets">{{ t(`colour.${facts.colour}.meaning`) }}</p>
      <p v-if="sets">
        {{ t('learn.cardFacts', { colour: t(`colour.${facts.colour}.name`), origin: originOf(facts) }) }}
      </p>
    </template>
  </DetailsBlock>
</template>
