<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../i18n'
import CardIcon from '../../ui/CardIcon.vue'
import FitText from '../../ui/FitText.vue'
import { cardName } from '../../ui/names'
import UiIcon from '../../ui/UiIcon.vue'
import type { Answer } from '../answers'
import { useHinted } from '../hinted'
import HintMark from '../HintMark.vue'
import { usePlay } from '../play'
import { actionText } from '../text'

const { answer } = defineProps<{ answer: Answer; held: boolean }>()

const play = usePlay()
const { isHintedAnswer } = useHinted()

const text = computed(() => actionText(answer.action, play.question))
const label = computed(() => {
  const { card, character, mode } = answer.action
  if (mode) return text.value
  return card ? cardName(card) : character ? t('player.ability') : text.value
})
</script>

<template>
  <button type="button" class="other" :aria-pressed="play.early ? held : undefined">
    <CardIcon v-if="answer.action.card" class="icon" :kind="answer.action.card" />
    <UiIcon v-else class="icon" name="star" />
    <span class="visually-hidden">{{ text }}</span>
    <FitText aria-hidden="true" :text="label" />
    <span v-if="answer.copies > 1">{{ t('player.times', { count: answer.copies }) }}</span>
    <UiIcon v-if="held" name="check" />
    <HintMark v-if="isHintedAnswer(answer.action)" class="hint" />
  </button>
</template>

<style scoped>
.other {
  position: relative;
  display: flex;
  /* When there are more than two, the third shows by half, which says that the row scrolls. */
  flex: 1 0 auto;
  min-width: 39%;
  max-width: 100%;
  align-items: center;
  justify-content: center;
  gap: 0.2em;
  min-height: max(var(--tap-min), 3.2em);
  padding: 0 0.3em;
  border: 2px solid var(--ink);
  border-radius: 10px;
  background: var(--gold);
  color: var(--ink);
  font-size: max(var(--phone-min), 0.87em);
  font-weight: 700;
  white-space: nowrap;
}

.icon {
  font-size: 1.6em;
}

.other .hint {
  position: static;
  flex: none;
}

[aria-pressed='true'] {
  background: var(--cream);
}
</style>
