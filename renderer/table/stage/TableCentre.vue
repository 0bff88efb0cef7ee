<script setup lang="ts">
import { kindOf, type Question } from '@shared/engine/public'
import { isCharacter } from '@shared/sets/facts'
import { computed } from 'vue'
import { t } from '../../i18n'
import { cardMeaning, cardName, characterMeaning, characterName } from '../../ui/names'
import CheckReveal from '../effects/CheckReveal.vue'
import RoleReveal from '../effects/RoleReveal.vue'
import type { Show } from '../staging/director'
import { isDiscardedAnswer } from '../staging/scene'
import MeaningStrip from './MeaningStrip.vue'
import OfferSpread from './OfferSpread.vue'
import PlayedCards from './PlayedCards.vue'

const props = defineProps<{ show: Show; question?: Question }>()

/** The slot lies over the played cards, and under all that must be read. */
defineSlots<{ default?(): unknown }>()

const beat = computed(() => props.show.beat)
const isReveal = computed(() => beat.value?.event.type === 'check' || beat.value?.event.type === 'eliminated')

const isOffering = computed(() => {
  const event = beat.value?.event
  return props.show.scene.board.offer.count > 0 || (event?.type === 'cards' && event.why === 'offer')
})

/** The ability that has just been used, or else the one whose attack is still in the air. */
const ability = computed(() => {
  const used = props.show.effects.flatMap(({ effect }) => (effect.kind === 'ability' ? [effect.character] : [])).pop()
  const source = props.show.scene.aim?.source
  return used ?? (source && isCharacter(source) ? source : undefined)
})

const meaning = computed(() => {
  // A card that is only discarded against an attack does not do what it says.
  const { card, as } = props.show.scene.played.filter((play) => !isDiscardedAnswer(play)).pop() ?? {}
  if (!card) return undefined
  if (!as || as === kindOf(card)) return cardMeaning(card)
  return t('table.countsAs', { card: cardName(as), meaning: cardMeaning(as) })
})
</script>

<template>
  <PlayedCards v-show="!isOffering && !isReveal" :played="show.scene.played" />
  <slot />
  <OfferSpread v-if="isOffering && !isReveal" :scene="show.scene" :question />
  <CheckReveal v-if="beat?.event.type === 'check'" :key="show.position" :check="beat.event" :settled="beat.settled" />
  <RoleReveal
    v-else-if="beat?.event.type === 'eliminated'"
    :key="show.position"
    :seat="beat.event.seat"
    :role="beat.event.role"
    :settled="beat.settled"
  />
  <MeaningStrip
    v-else-if="ability"
    :key="ability"
    :character="ability"
    :title="characterName(ability)"
    :text="characterMeaning(ability)"
  />
  <MeaningStrip v-else-if="meaning && !isOffering" :key="meaning" :text="meaning" />
</template>
