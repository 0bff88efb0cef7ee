<script setup lang="ts">
import type { PlayerView, Question } from '@shared/engine/public'
import { computed } from 'vue'
import { t } from '../../i18n'
import GameCard from '../../ui/GameCard.vue'
import LifeBullets from '../../ui/LifeBullets.vue'
import PortraitMedal from '../../ui/PortraitMedal.vue'
import { isGamble, type Answer } from '../answers'
import FitBlock from '../FitBlock.vue'
import { useHinted } from '../hinted'
import HintMark from '../HintMark.vue'
import { usePlay } from '../play'
import { answerText, subjectMeaning } from '../text'
import HeldMark from './HeldMark.vue'

const { answer, question, player } = defineProps<{
  answer: Answer
  question: Question
  player: PlayerView
  held: boolean
}>()

const play = usePlay()
const { isHintedAnswer } = useHinted()

const action = computed(() => answer.action)

const detail = computed(() =>
  action.value.verb === 'play' ? t('player.answer.copies', { count: answer.copies }) : subjectMeaning(action.value),
)

/** Undefined for a healing ability, which leaves an attack still to be answered. */
const outcome = computed(() => {
  const { kind, needed = 1 } = question
  if (kind === 'dying')
    return needed > 1 ? t('player.outcome.needsLife', { count: needed }) : t('player.outcome.rescued')
  if (action.value.pay) return undefined
  if (needed > 1) return t('player.outcome.needsMore', { count: needed - 1 })
  if (kind === 'duel') return t('player.outcome.duel', { life: player.life })
  return t(isGamble(action.value) ? 'player.outcome.gamble' : 'player.outcome.stays', { life: player.life })
})
</script>

<template>
  <button type="button" class="answer" :class="{ held }" :aria-pressed="play.early ? held : undefined">
    <GameCard v-if="action.card" class="face" :card="action.card" aria-hidden="true" />
    <PortraitMedal v-else class="face" :character="action.character" tight />
    <FitBlock class="words">
      <span class="title poster">{{ answerText(action) }}</span>
      <span class="detail"
        ><HeldMark v-if="held" /><template v-else>{{ detail }}</template></span
      >
      <b v-if="outcome" class="outcome">
        <LifeBullets
          v-if="question.kind !== 'dying'"
          class="bullets"
          :life="player.life"
          :max="player.maxLife"
          aria-hidden="true"
        />
        {{ outcome }}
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

.held {
  outline: 3px solid var(--cream);
}

.face {
  flex: none;
  width: calc(var(--height) * 0.6);
  transform: rotate(-5deg);
}

.words {
  flex: 1;
  font-size: 1.05em;
}

.title,
.detail {
  display: block;
  margin-bottom: 0.3em;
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
  font-size: 1.6em;
}

.sideways .answer {
  --height: 31vh;
  flex: 1 1 0;
  max-height: 9em;
}
</style>
