<script setup lang="ts">
import type { Action, PlayerView, Question } from '@shared/engine/public'
import { computed } from 'vue'
import { useSession } from '../../stores/session'
import LifeBullets from '../../ui/LifeBullets.vue'
import UiIcon from '../../ui/UiIcon.vue'
import FitBlock from '../FitBlock.vue'
import HintMark from '../HintMark.vue'
import { costText } from '../outcomes'
import { usePlay } from '../play'
import { actionText } from '../text'
import HeldMark from './HeldMark.vue'

const { action, player } = defineProps<{ action: Action; question: Question; player: PlayerView; held: boolean }>()

const session = useSession()
const play = usePlay()

const life = computed(() => Math.max(0, player.life - (action.cost?.life ?? 0)))
</script>

<template>
  <button type="button" class="pass" :class="{ held }" :aria-pressed="play.early ? held : undefined">
    <UiIcon :name="action.cost?.outcome === 'eliminated' ? 'skull' : 'hit'" class="icon" />
    <FitBlock class="words">
      <span class="title poster">{{ actionText(action, question) }}</span>
      <HeldMark v-if="held" />
      <template v-else>{{ costText(action, player) }}</template>
    </FitBlock>
    <LifeBullets class="bullets" :life :max="player.maxLife" aria-hidden="true" />
    <HintMark v-if="session.hint?.move.verb === 'pass'" />
  </button>
</template>

<style scoped>
.pass {
  position: relative;
  display: flex;
  flex: none;
  align-items: center;
  gap: 0.7em;
  height: clamp(3.4em, 12vh, 5.4em);
  padding: 0 0.9em;
  border: 2px solid var(--art-attack);
  border-radius: 14px;
  background: var(--plum);
  color: var(--paper);
  text-align: start;
}

.pass:active {
  transform: translateY(2px);
}

.held {
  outline: 3px solid var(--cream);
}

.icon {
  flex: none;
  color: var(--art-attack);
  font-size: 2.3em;
}

.words {
  flex: 1;
}

.title {
  display: block;
  font-size: 1.4em;
}

.bullets {
  flex: none;
  font-size: 1.6em;
}

.sideways .pass {
  height: clamp(3.4em, 18vh, 5em);
}
</style>
