<script setup lang="ts">
import { refAutoReset, useEventListener, useFullscreen } from '@vueuse/core'
import { computed, watchEffect } from 'vue'
import { t } from '../i18n'
import { isAudible } from '../sound/audio'
import MuteButton from '../sound/MuteButton.vue'
import { muted, volume } from '../sound/level'
import { playSound } from '../sound/speaker'
import ActionButton from '../ui/ActionButton.vue'
import LanguagePicker from '../ui/LanguagePicker.vue'
import UiIcon from '../ui/UiIcon.vue'

const props = defineProps<{ inLobby: boolean }>()

const REST_MS = 3000

const fullscreen = useFullscreen()
const isAwake = refAutoReset(false, REST_MS)
useEventListener(document, ['pointermove', 'pointerdown', 'keydown', 'focusin'], () => (isAwake.value = true))
watchEffect(() => {
  document.body.style.cursor = isAwake.value ? '' : 'none'
  document.body.toggleAttribute('data-controls', isAwake.value)
})

const asksForClick = computed(() => !isAudible.value && !muted.value && props.inLobby)
</script>

<template>
  <div class="corner" data-overlaps>
    <p v-if="asksForClick" class="hint"><UiIcon name="sound-off" />{{ t('table.clickForSound') }}</p>
    <div class="controls" :class="{ resting: !isAwake }" role="group" :aria-label="t('table.controls')">
      <MuteButton />
      <input
        v-model.number="volume"
        type="range"
        min="0"
        max="1"
        step="0.05"
        :aria-label="t('table.volume')"
        @input="muted = false"
        @change="playSound('turn')"
      />
      <LanguagePicker />
      <ActionButton
        v-if="fullscreen.isSupported.value"
        tone="plum"
        icon="fullscreen"
        :label="t('table.fullScreen')"
        :aria-pressed="fullscreen.isFullscreen.value"
        @click="fullscreen.toggle"
      />
    </div>
  </div>
</template>

<style scoped>
.corner {
  position: fixed;
  top: 0.5em;
  right: 0.5em;
  display: grid;
  justify-items: end;
  font-size: max(16px, 1.25vw);
}
.hint,
.controls {
  grid-area: 1 / 1;
  display: flex;
  align-items: center;
  gap: 0.5em;
  border-radius: 0.6em;
  background: var(--ink);
}
.hint {
  align-self: start;
  padding: 0.2em 0.6em;
  color: var(--haze);
}
.controls {
  padding: 0.5em;
  transition: opacity 0.25s;
}
.resting {
  opacity: 0;
}
input {
  width: 7em;
  min-height: var(--tap-min);
}
</style>
