<script setup lang="ts">
import type { PlayerView, Prompt } from '@shared/engine/public'
import { computed } from 'vue'
import { t } from '../../i18n'
import LifeBullets from '../../ui/LifeBullets.vue'
import type { Answer } from '../answers'
import FitBlock from '../FitBlock.vue'
import { useHinted } from '../hinted'
import HintMark from '../HintMark.vue'
import { outcomeOf } from '../outcomes'
import { usePlay } from '../play'
import { actionMeaning, actionText } from '../text'
import ActionPicture from './ActionPicture.vue'
import HeldMark from './HeldMark.vue'

const { answer, prompt, player } = defineProps<{ answer: Answer; prompt: Prompt; player: PlayerView; held: boolean }>()

const play = usePlay()
const { isHintedAnswer } = useHinted()

const action = computed(() => answer.action)
const outcome = computed(() => outcomeOf(action.value, prompt, player))
</script>

<template>
  <button
    type="button"
    class="answer"
    :class="{ held, futile: outcome.futile }"
    :aria-pressed="play.early ? held : undefined"
  >
    <ActionPicture class="face" :action />
    <FitBlock class="words">
      <span class="title poster">{{ actionText(action, prompt.question) }}</span>
      <span v-if="held" class="detail"><HeldMark /></span>
      <span v-else class="detail">
        {{ actionMeaning(action, prompt.question) }}
        <b v-if="action.verb === 'play'" class="copies">{{ t('player.answer.copies', { count: answer.copies }) }}</b>
      </span>
      <b class="outcome">
        <LifeBullets
          v-if="outcome.life !== undefined"
          class="bullets"
          :life="outcome.life"
          :max="player.maxLife"
          aria-hidden="true"
        />
        {{ outcome.text }}
      </b>
    </FitBlock>
    <HintMark v-if="isHintedAnswer(action)" />
  </button>
</template>

<style scoped>
.answer {
  --height: clamp(4.6em, 22vh, 10em);
  position: relative;
  display: flex;
  flex: 0 1 var(--height);
  align-items: center;
  gap: 0.9em;
  min-height: 0;
  padding: 0.2em 0.6em 0.2em 0.9em;
  border: 2px solid var(--ink);
  border-radius: 14px;
  background: var(--gold);
  box-shadow: 0 4px 0 #a8641c;
  color: var(--ink);
  text-align: start;
}

.answer:active {
  transform: translateY(3px);
}

.futile {
  background: var(--sand);
}

.copies {
  white-space: nowrap;
}

.held {
  outline: 3px solid var(--cream);
}

.face {
  flex: none;
  width: calc(var(--height) * 0.6);
  transform: rotate(-5deg);
}

.words {
  /* The title is larger than its block's type, and the lines below it have their own least size. */
  --least-text: 10.5px;
  flex: 1;
  font-size: 1.05em;
}

.title,
.detail {
  display: block;
  margin-bottom: 0.2em;
}

.detail,
.outcome {
  font-size: max(1em, var(--phone-min));
}

.title {
  font-size: 1.6em;
  line-height: 1.05;
}

.outcome {
  display: flex;
  align-items: center;
  gap: 0.5em;
}

.bullets {
  flex: none;
  font-size: 1.4em;
}

.sideways .answer {
  --height: 31vh;
  flex: 1 1 0;
  max-height: 9em;
}
</style>
