<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import type { CardForm } from '../../art/card-layout'
import { t } from '../../i18n'
import GameCard from '../../ui/GameCard.vue'
import UiIcon from '../../ui/UiIcon.vue'
import { actionFor, isSameSubject, type Subject } from '../draft'
import { useHinted } from '../hinted'
import HintMark from '../HintMark.vue'
import { usePlay } from '../play'
import { priceText, reasonText } from '../text'
import AbilityCard from './AbilityCard.vue'

const { subject, form } = defineProps<{ subject: Subject; form: CardForm; tag?: string; shortcut?: string }>()

const play = usePlay()
const { isHinted } = useHinted()
const button = useTemplateRef('button')

const action = computed(() => actionFor(play.prompt, subject))
const selected = computed(() => !!play.subject && isSameSubject(play.subject, subject))
const payment = computed(() => (play.step === 'blocked' ? undefined : play.draft?.action?.pay))
const marked = computed(() => !!play.draft?.pay.some((card) => card === subject.card))

const lit = computed(() => {
  if (payment.value) return payment.value.from.some((card) => card === subject.card) || (!subject.card && !play.subject)
  return !!action.value && !action.value.blocked
})
const isAboutTheHand = computed(() => !!play.me?.hand.some((card) => actionFor(play.prompt, { card })))
const isChoosingCards = computed(
  () =>
    play.question?.shape === 'turn' || (play.question?.shape === 'cards' && (!!action.value || isAboutTheHand.value)),
)
const dimmed = computed(() => !lit.value && !selected.value && (isChoosingCards.value || !!payment.value))
const shownForm = computed(() => (selected.value && (form === 'slim' || form === 'tiny') ? 'titled' : form))

const tap = computed(() => {
  if (!lit.value || marked.value || action.value?.warning) return undefined
  if (!payment.value || !subject.card) return 'card'
  return play.step === 'pay' ? 'pay' : undefined
})

const hinted = computed(() => isHinted(subject))

function bringIntoView(wanted: boolean): void {
  if (wanted) button.value?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
}
watch(selected, bringIntoView, { flush: 'post' })
watch(hinted, bringIntoView, { flush: 'post' })
</script>

<template>
  <button
    ref="button"
    type="button"
    class="card-button"
    :class="[shownForm, { raised: selected || marked }]"
    :aria-pressed="selected || marked"
    :aria-keyshortcuts="shortcut"
    :data-card="subject.card ?? subject.character ?? subject.source"
    :data-tap="tap"
    @click="play.touch(subject)"
  >
    <GameCard
      v-if="subject.card"
      class="face"
      :card="subject.card"
      :form="shownForm"
      :selected="selected || marked"
      :dimmed
    />
    <AbilityCard v-else class="face" :subject :selected :dimmed />
    <span v-if="marked" class="mark" role="img" :aria-label="t('player.marked')"><UiIcon name="trash" /></span>
    <span v-else-if="action?.price" class="tag">{{ priceText(action.price) }}</span>
    <span v-else-if="tag" class="tag">{{ tag }}</span>
    <span v-if="play.asked && action?.blocked" class="visually-hidden">{{ reasonText(action.blocked) }}</span>
    <HintMark v-if="hinted" />
  </button>
</template>

<style scoped>
.card-button {
  --card-width: calc(var(--card-height) * 200 / 280);
  position: relative;
  flex: none;
  width: var(--card-width);
  height: var(--card-height);
  transition: transform 0.12s ease-out;
}

.slim,
.tiny {
  --card-width: calc(var(--card-height) * 132 / 280);
}

.raised {
  z-index: 1;
  transform: translateY(-7px);
}

/* In a hand that is closed up, the button is narrower than its card. */
.face {
  width: var(--card-width);
  max-width: none;
  pointer-events: none;
}

.mark,
.tag {
  position: absolute;
  left: 50%;
  border: 2px solid var(--ink);
  transform: translateX(-50%);
}

.mark {
  top: 35%;
  display: grid;
  padding: 5px;
  border-radius: 50%;
  background: var(--red);
  color: var(--cream);
  font-size: 20px;
}

.tag {
  top: 52%;
  padding: 0 3px;
  border-radius: 5px;
  background: var(--ink);
  color: var(--gold);
  font-size: max(var(--phone-min), var(--card-height) / 12);
  line-height: 1;
  white-space: nowrap;
}
</style>
