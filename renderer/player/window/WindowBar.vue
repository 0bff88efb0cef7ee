<script setup lang="ts">
import type { WindowView } from '@shared/protocol'
import { computed } from 'vue'
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import { cardName } from '../../ui/names'
import UiIcon from '../../ui/UiIcon.vue'
import FitBlock from '../FitBlock.vue'

// Every phone that a window is open to shows the same bar. Only its small print tells a holder what a tap does.

const { clock } = defineProps<{ clock: WindowView }>()

const session = useSession()

const card = computed(() => {
  const action = session.view?.me?.prompt?.actions.find(({ card, blocked }) => card && !blocked)
  return clock.own ? undefined : (action?.as ?? action?.card)
})

const fuse = computed(() => ({
  animationDuration: `${clock.totalMs}ms`,
  animationDelay: `${clock.remainingMs - clock.totalMs}ms`,
  animationPlayState: session.room?.paused ? 'paused' : 'running',
}))
</script>

<template>
  <button
    type="button"
    class="window-bar"
    aria-keyshortcuts="W"
    data-overlaps
    :data-tap="card && 'stop-clock'"
    @click="card && session.stopClock()"
  >
    <UiIcon name="pause" class="icon" />
    <FitBlock class="words">
      <b class="slab">{{ t(clock.stopped ? 'prompt.window.stopped' : 'prompt.window.title') }}</b>
      <span role="status">{{
        card ? t('prompt.window.offer', { card: cardName(card) }) : t('prompt.window.idle')
      }}</span>
    </FitBlock>
    <span :key="JSON.stringify(clock)" class="fuse" :style="fuse" />
  </button>
</template>

<style scoped>
.window-bar {
  position: relative;
  display: flex;
  align-items: center;
  gap: 0.6em;
  height: 3.9em;
  padding: 0 0.8em 5px;
  overflow: hidden;
  border: 2px solid var(--gold);
  border-radius: 10px;
  background: var(--plum);
  color: var(--paper);
  text-align: start;
}

.icon {
  flex: none;
  color: var(--gold);
  font-size: 1.6em;
}

.words {
  flex: 1;
  min-width: 0;
}

b {
  display: block;
  color: var(--gold);
}

[role='status'] {
  font-size: max(var(--phone-min), 0.87em);
}

.fuse {
  position: absolute;
  inset: auto 0 0;
  height: 5px;
  background: var(--gold);
  transform-origin: left;
  animation: burn linear both;
}

@keyframes burn {
  to {
    transform: scaleX(0);
  }
}
</style>
