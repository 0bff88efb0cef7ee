<script setup lang="ts">
import { kindOf, type CardId, type Source } from '@shared/engine/public'
import { isCharacter } from '@shared/sets/facts'
import { computed, shallowRef, watchEffect } from 'vue'
import { t } from '../../i18n'
import type { Asking } from '../../story'
import { cardMeaning, cardName, sourceMeaning, sourceName } from '../../ui/names'
import CheckReveal from '../effects/CheckReveal.vue'
import RoleReveal from '../effects/RoleReveal.vue'
import type { Show } from '../staging/director'
import { isDiscardedAnswer, type Scene } from '../staging/scene'
import CardRow from './CardRow.vue'
import MeaningStrip from './MeaningStrip.vue'
import OfferSpread from './OfferSpread.vue'
import PlayedCards from './PlayedCards.vue'
import ThinkerAbility from './ThinkerAbility.vue'
import type { PlacedZones } from './zones'

const props = defineProps<{
  show: Show
  zones: PlacedZones
  asking?: Asking
  isLull: boolean
  abilityOff?: Source
  prices?: Record<CardId, number>
}>()

/** The slot lies over the played cards, and under all that must be read. */
defineSlots<{ default?(): unknown }>()

const beat = computed(() => props.show.beat)
const isReveal = computed(() => beat.value?.event.type === 'check' || beat.value?.event.type === 'eliminated')

const isOffering = computed(() => {
  const event = beat.value?.event
  return props.show.scene.board.offer.count > 0 || (event?.type === 'cards' && event.why === 'offer')
})

/** The ability that has just been used, or else the one whose attack is in the air with no card to show for it. */
const ability = computed(() => {
  const { effects, scene } = props.show
  const used = effects.flatMap(({ effect }) => (effect.kind === 'ability' ? [effect.source] : [])).pop()
  // A rule's words under the next card would seem to be that card's.
  const isOutdated = used && !isCharacter(used) && scene.news?.type === 'play'
  return (isOutdated ? undefined : used) ?? (scene.played.length === 0 ? scene.aim?.source : undefined)
})

/** Played cards are cleared away while their player thinks, and stay away. */
const cleared = shallowRef<Scene['played']>()
watchEffect(() => {
  if (props.isLull && props.asking?.question?.shape === 'turn') cleared.value = props.show.scene.played
})
const played = computed(() => (props.show.scene.played === cleared.value ? [] : props.show.scene.played))

const isFree = computed(
  () => !played.value.length && !props.show.scene.aim && !isOffering.value && !isReveal.value && !ability.value,
)

const active = computed(() => {
  const { players, turn = -1, winners } = props.show.scene.board
  return winners || players[turn]?.dead ? undefined : players[turn]
})

const meaning = computed(() => {
  // A card that is only discarded against an attack does not do what it says.
  const { card, as } = played.value.filter((play) => !isDiscardedAnswer(play)).pop() ?? {}
  if (!card) return undefined
  if (!as || as === kindOf(card)) return cardMeaning(card)
  return t('table.countsAs', { card: cardName(as), meaning: cardMeaning(as) })
})
</script>

<template>
  <PlayedCards v-show="!isOffering && !isReveal" :played />
  <ThinkerAbility
    v-if="isFree && active"
    :key="show.scene.board.turn"
    :player="active"
    :raised="!!zones.row"
    :off="abilityOff"
  />
  <slot />
  <CardRow v-if="zones.row" v-bind="zones.row" :purse="active?.counters" :prices :aside="!isFree" />
  <OfferSpread v-if="isOffering && !isReveal" :scene="show.scene" :asking />
  <CheckReveal v-if="beat?.event.type === 'check'" :key="show.position" :check="beat.event" :settled="beat.settled" />
  <RoleReveal
    v-else-if="beat?.event.type === 'eliminated' && beat.event.role"
    :key="show.position"
    :seat="beat.event.seat"
    :role="beat.event.role"
    :settled="beat.settled"
  />
  <MeaningStrip
    v-else-if="ability"
    :key="ability"
    :character="isCharacter(ability) ? ability : undefined"
    :title="sourceName(ability)"
    :text="sourceMeaning(ability)"
  />
  <MeaningStrip v-else-if="meaning && !isOffering" :key="meaning" :text="meaning" />
</template>
