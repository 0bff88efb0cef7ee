<script setup lang="ts">
import type { Steering } from '@shared/protocol'
import { SPEEDS } from '@shared/protocol/evening'
import { language, t } from '../../i18n'
import ActionButton from '../../ui/ActionButton.vue'

const { speed } = defineProps<{ paused: boolean; speed: number }>()
const emit = defineEmits<{ steer: [steering: Steering] }>()

const steer = (steering: Steering) => emit('steer', steering)
const nextSpeed = () => SPEEDS.find((faster) => faster > speed) ?? SPEEDS[0]
</script>

<template>
  <div class="replay-buttons">
    <ActionButton tone="plum" icon="step-back" :label="t('evening.steer.lastTurn')" @click="steer({ turn: -1 })" />
    <ActionButton tone="plum" icon="left" :label="t('evening.steer.back')" @click="steer({ step: -1, paused: true })" />
    <ActionButton
      :icon="paused ? 'play' : 'pause'"
      :label="t(paused ? 'evening.steer.play' : 'evening.steer.pause')"
      harmless
      @click="steer({ paused: !paused })"
    />
    <ActionButton tone="plum" icon="right" :label="t('evening.steer.step')" @click="steer({ step: 1, paused: true })" />
    <ActionButton tone="plum" icon="step" :label="t('evening.steer.nextTurn')" @click="steer({ turn: 1 })" />
    <ActionButton
      class="speed"
      tone="plum"
      small
      :label="t('evening.steer.speed', { speed: speed.toLocaleString(language) })"
      harmless
      @click="steer({ speed: nextSpeed() })"
    >
      {{ `${speed.toLocaleString(language)}×` }}
    </ActionButton>
    <slot />
  </div>
</template>

<style scoped>
.replay-buttons {
  display: flex;
  gap: 0.25em;
}
button {
  flex: 1 0 2.2em;
  padding-inline: 0;
}
.speed {
  flex-basis: 2.5em;
}
</style>
