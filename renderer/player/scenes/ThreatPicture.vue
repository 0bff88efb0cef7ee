<script setup lang="ts">
import { kindOf, type Question } from '@shared/engine/public'
import { isCard } from '@shared/sets/facts'
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { useSession } from '../../stores/session'
import FitText from '../../ui/FitText.vue'
import GameCard from '../../ui/GameCard.vue'
import PaperTicket from '../../ui/PaperTicket.vue'
import { usePlay } from '../play'
import SeatMedal from '../seats/SeatMedal.vue'
import { openSheet } from '../sheets/sheets'

const { question } = defineProps<{ question: Question }>()

const session = useSession()
const play = usePlay()
const { width, height } = useElementSize(useTemplateRef('room'))

const seat = computed(() => question.by ?? play.me?.seat ?? 0)

/** The very card that was played, where the log has it, since its suit can matter. */
const card = computed(() => {
  const { source } = question
  if (!source || !isCard(source)) return undefined
  const played = session.log.flatMap((event) => (event.type === 'play' && !event.answer ? event.card : [])).pop()
  return played && kindOf(played) === source ? played : source
})

/** Everything here is drawn in em, ten of which are its height. */
const fontSize = computed(() => `${Math.min(height.value / 10, width.value / 17, 26)}px`)
</script>

<template>
  <div ref="room" class="threat">
    <div class="figures" :style="{ fontSize }" data-overlaps>
      <button type="button" class="attacker" @click="openSheet({ kind: 'player', seat })">
        <SeatMedal :seat />
        <PaperTicket tone="gold" class="name slab"><FitText :text="session.nameOf(seat)" /></PaperTicket>
      </button>
      <button v-if="card" type="button" class="card" @click="openSheet({ kind: 'card', card })">
        <GameCard :card class="face" />
      </button>
    </div>
  </div>
</template>

<style scoped>
.threat {
  position: relative;
}

/* The skyline that the red sky ends on. */
.threat::before {
  content: '';
  position: absolute;
  inset: auto 0 -1px;
  height: min(35%, 5em);
  background: var(--night);
  clip-path: polygon(
    0 45%,
    3% 8%,
    10% 8%,
    12% 55%,
    17% 75%,
    19% 40%,
    21% 40%,
    23% 85%,
    50% 92%,
    74% 86%,
    77% 45%,
    80% 45%,
    82% 78%,
    88% 60%,
    90% 0,
    98% 0,
    100% 40%,
    100% 100%,
    0 100%
  );
}

.figures {
  position: absolute;
  inset: 0;
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.4em;
}

button {
  padding: 0;
}

.attacker {
  width: 7.6em;
}

.name {
  --notch: 4px;
  position: relative;
  margin-top: -1em;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: center;
  height: 1.7em;
  padding: 0 0.4em;
  font-size: max(1.05em, var(--phone-min));
}

.card {
  width: 6.3em;
  transform: rotate(7deg);
  animation: fired 0.25s ease-out;
}

.face {
  width: 100%;
}

@keyframes fired {
  from {
    opacity: 0;
    transform: rotate(-10deg) scale(1.6);
  }
}
</style>
