<script setup lang="ts">
import { t } from '../../i18n'
import CardIcon from '../../ui/CardIcon.vue'
import UiIcon from '../../ui/UiIcon.vue'
import type { Answer } from '../answers'
import { useHinted } from '../hinted'
import HintMark from '../HintMark.vue'
import { usePlay } from '../play'
import { answerText } from '../text'
import HeldMark from './HeldMark.vue'

defineProps<{ answer: Answer; held: boolean }>()

const play = usePlay()
const { isHintedAnswer } = useHinted()
</script>

<template>
  <button type="button" class="other" :aria-pressed="play.early ? held : undefined">
    <CardIcon v-if="answer.action.card" class="icon" :kind="answer.action.card" />
    <UiIcon v-else class="icon" name="star" />
    {{ answerText(answer.action) }}
    <span v-if="answer.copies > 1">{{ t('player.times', { count: answer.copies }) }}</span>
    <HeldMark v-if="held" />
    <HintMark v-if="isHintedAnswer(answer.action)" class="hint" />
  </button>
</template>

<style scoped>
.other {
  display: flex;
  flex: 1 0 auto;
  align-items: center;
  justify-content: center;
  gap: 0.35em;
  min-height: max(var(--tap-min), 2.8em);
  padding: 0 0.7em;
  border: 2px solid var(--ink);
  border-radius: 10px;
  background: var(--gold);
  color: var(--ink);
  font-size: inherit;
  font-weight: 700;
  white-space: nowrap;
}

.icon {
  font-size: 1.6em;
}

.other .hint {
  position: static;
}
</style>
