<script setup lang="ts">
import { useIntervalFn } from '@vueuse/core'
import { t } from '../../i18n'
import UiIcon from '../../ui/UiIcon.vue'
import FitBlock from '../FitBlock.vue'
import { usePlay } from '../play'
import { showTips } from '../preferences'
import { glimpsed, learn, type Tip } from './tips'

const { tip } = defineProps<{ tip: Tip }>()

const GLIMPSE_SECONDS = 2
/** A tip stands where the news would be, so it does not stay for a player who is only waiting. */
const READING_SECONDS = 15

const play = usePlay()

let secondsInSight = 0
useIntervalFn(() => {
  if (document.hidden || document.querySelector('dialog[open]')) return
  if (++secondsInSight >= GLIMPSE_SECONDS) glimpsed.add(tip)
  if (secondsInSight >= READING_SECONDS && !play.asked) learn(tip)
}, 1000)
</script>

<template>
  <aside class="tip" :aria-label="t('player.tip.title')">
    <FitBlock class="text">{{ t(`player.tip.${tip}`, { count: play.me?.handLimit ?? 0 }) }}</FitBlock>
    <button type="button" class="off" @click="showTips = false">{{ t('player.tip.off') }}</button>
    <button type="button" class="done" :aria-label="t('player.tip.done')" @click="learn(tip)">
      <UiIcon name="check" />
    </button>
  </aside>
</template>

<style scoped>
.tip {
  display: flex;
  padding-left: 0.55em;
  border: 2px solid var(--ink);
  border-radius: 10px;
  background: var(--paper);
  color: var(--ink);
}

.text {
  flex: 1;
  font-size: 0.95em;
}

button {
  display: grid;
  flex: none;
  place-items: center;
  width: min-content;
  min-width: max(var(--tap-min), 2.9em);
  padding: 0 4px;
}

.off {
  color: var(--ink-soft);
  font-size: max(var(--phone-min), 0.8em);
  line-height: 1.05;
  text-decoration: underline;
}

.done {
  border-left: 2px solid var(--ink);
  border-radius: 0 8px 8px 0;
  background: var(--sand);
}
</style>
