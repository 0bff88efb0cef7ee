<script setup lang="ts">
import { shotInFlight } from '@shared/evening/forecast'
import { refAutoReset } from '@vueuse/core'
import { computed, watch } from 'vue'
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import { isolate } from '../../story/isolate'
import FitText from '../../ui/FitText.vue'
import { vGuard } from '../../ui/guard'
import TimerRing from '../../ui/TimerRing.vue'
import UiIcon from '../../ui/UiIcon.vue'
import CallButton from './CallButton.vue'
import { usePredictions } from './predictions'

const VERDICT_MS = 2500

const session = useSession()
const { forecast, wasLate, standing, choices, predict } = usePredictions()

const shot = computed(() => shotInFlight(forecast.value))
const question = computed(() =>
  shot.value ? t('predict.shot.now', { name: isolate(session.nameOf(shot.value.target)) }) : t('predict.shot.next'),
)

const justWon = refAutoReset<number | undefined>(undefined, VERDICT_MS)
watch(
  () => session.evening.tally?.last?.at ?? 0,
  // A take-back lowers `at`, and wins nothing.
  (at, before) => (justWon.value = at > before ? session.evening.tally?.last?.points : undefined),
)
const verdict = computed(() => {
  if (wasLate.value) return t('predict.late')
  if (justWon.value === undefined) return undefined
  return justWon.value > 0 ? t('predict.right', { points: justWon.value }) : t('predict.wrong')
})

const answers = computed(() =>
  choices('shot').map((choice) => ({ ...choice, hit: choice.call.kind === 'shot' && choice.call.hit })),
)
</script>

<template>
  <div class="shot-question" role="group" :aria-label="question">
    <div class="top">
      <FitText class="question poster" :class="{ live: shot }" :text="question" />
      <span role="status">
        <b v-if="verdict" class="verdict" :class="{ won: justWon && !wasLate }">{{ verdict }}</b>
      </span>
      <TimerRing
        v-if="shot && session.timer && !verdict"
        class="timer"
        v-bind="session.timer"
        :since="session.timer"
        :paused="session.room?.paused"
      />
    </div>
    <div v-guard="`shot ${forecast.closed.shot}`" class="answers">
      <CallButton
        v-for="{ call, worth, isChosen, hit } in answers"
        :key="String(hit)"
        :label="t(hit ? 'predict.shot.hit' : 'predict.shot.dodge')"
        :worth
        :chosen="isChosen"
        :passed-over="!!standing('shot') && !isChosen"
        @click="predict(call)"
      >
        <UiIcon :name="hit ? 'hit' : 'seat'" class="icon" />
      </CallButton>
    </div>
  </div>
</template>

<style scoped>
.top {
  display: flex;
  align-items: center;
  gap: 0.4em;
  height: 2em;
}
.question {
  flex: 1;
  font-size: 1.45em;
}
.live {
  color: var(--target);
}
.verdict {
  display: block;
  padding: 0.1em 0.5em;
  border-radius: 0.4em;
  background: var(--target);
  color: var(--cream);
  white-space: nowrap;
  animation: stamp 0.2s ease-out;
}
.won {
  background: var(--green);
}
.answers {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.5em;
  min-height: var(--tap-min);
}
.icon {
  flex: none;
}
.timer {
  flex: none;
  width: 1.9em;
}
@media (max-width: 350px), (max-width: 640px) and (orientation: landscape) {
  .icon {
    display: none;
  }
}
@keyframes stamp {
  from {
    transform: scale(1.8) rotate(-8deg);
  }
}
</style>
