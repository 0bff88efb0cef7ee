<script setup lang="ts">
import type { GuideView } from '@shared/protocol'
import { computed } from 'vue'
import { SAMPLES } from '../art/set-art'
import { t } from '../i18n'
import FitBlock from '../player/FitBlock.vue'
import { useConnection } from '../stores/connection'
import { useSession } from '../stores/session'
import ActionButton from '../ui/ActionButton.vue'
import { vGuard } from '../ui/guard'
import PaperTicket from '../ui/PaperTicket.vue'
import PortraitMedal from '../ui/PortraitMedal.vue'
import { coachText } from './coach-text'

const { guide } = defineProps<{ guide: GuideView }>()

const session = useSession()
const { send } = useConnection()

const text = computed(() => coachText(guide, session.nameOf))
const answer = (seat?: number) => send({ type: 'guide-step', game: session.game?.id ?? '', step: guide.step, seat })
</script>

<template>
  <aside class="coach" :aria-label="t('coach.title')" data-overlaps :data-step="guide.step" :data-awaits="guide.awaits">
    <PaperTicket class="ticket" tone="bot">
      <PortraitMedal class="face" :character="SAMPLES.host" ring="gold" tight />
      <FitBlock class="words" role="status">
        <p :key="`${guide.step} ${guide.slips}`" :class="{ again: text.nudge }">
          <b v-if="text.nudge">{{ text.nudge }}</b> {{ text.words }}
        </p>
      </FitBlock>
      <div v-if="guide.awaits === 'reading' || guide.suspects" v-guard="guide.step" class="answers">
        <ActionButton v-if="!guide.suspects" small @click="answer()">{{ t('learn.next') }}</ActionButton>
        <ActionButton v-for="seat in guide.suspects" :key="seat" small @click="answer(seat)">
          {{ session.nameOf(seat) }}
        </ActionButton>
      </div>
    </PaperTicket>
    <progress :value="guide.progress" :aria-label="t('guide.start')" />
  </aside>
</template>

<style scoped>
.coach {
  display: grid;
  grid-template: minmax(0, 1fr) 5px / minmax(0, 1fr);
  gap: 5px;
  font-size: clamp(16px, min(1.7vw, 2.7vh), 28px);
}

.ticket {
  display: flex;
  align-items: center;
  gap: 0.5em;
  padding: 4px 0.7em;
}

.face {
  flex: none;
  width: 3.2em;
}

.words {
  flex: 1;
  align-self: stretch;
  line-height: 1.15;
}

b {
  color: var(--target);
}

.again {
  animation: shake 0.3s;
}

.answers {
  display: flex;
  flex: none;
  gap: 4px 8px;
}

progress {
  width: 100%;
  height: 100%;
  appearance: none;
  border: 0;
  background: var(--wine);
}

progress::-webkit-progress-bar {
  background: var(--wine);
}

progress::-webkit-progress-value {
  background: var(--gold);
  transition: width 0.4s;
}

progress::-moz-progress-bar {
  background: var(--gold);
}

@media (max-width: 539px) {
  .answers {
    flex-direction: column;
  }

  .ticket:has(.answers) .face {
    display: none;
  }
}

@keyframes shake {
  25% {
    transform: translateX(-5px);
  }
  75% {
    transform: translateX(5px);
  }
}
</style>
