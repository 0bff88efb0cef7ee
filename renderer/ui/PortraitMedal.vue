<script setup lang="ts">
import type { CharacterId } from '@shared/engine/public'
import { computed, inject } from 'vue'
import { flat, line } from '../art/drawing'
import DrawingLayer from '../art/DrawingLayer.vue'
import { icon } from '../art/icons'
import { FACE_OF, standInFor } from '../art/portrait/stand-ins'
import CharacterPortrait from './CharacterPortrait.vue'

const {
  character,
  standIn,
  face,
  ring = 'paper',
} = defineProps<{
  character?: CharacterId
  /** A person's id, whose face shows until there is a character. */
  standIn?: string
  face?: string
  tight?: boolean
  ring?: 'paper' | 'gold' | 'red'
  jailed?: boolean
  dead?: boolean
  ghost?: boolean
  empty?: boolean
}>()

const UPRIGHTS = 'M17 0v100M39 0v100M61 0v100M83 0v100'
const BARS = [
  flat('M0 0h100v100H0Z', 'night', 0.2),
  line(`${UPRIGHTS}M0 18h100M0 84h100`, 5.5),
  line(UPRIGHTS, 2.2, 'grey'),
]

const faceOf = inject(FACE_OF, () => undefined)
const shown = computed(() => (standIn === undefined ? face : (faceOf(standIn) ?? standInFor(standIn))))
</script>

<template>
  <span class="kit-picture" aria-hidden="true">
    <span class="disc">
      <svg v-if="empty" viewBox="0 0 100 100">
        <circle class="vacant" cx="50" cy="50" r="48" />
        <DrawingLayer
          :drawing="icon('western-hat', 'var(--haze)')"
          transform="translate(20 18) scale(.6)"
          opacity=".5"
        />
      </svg>
      <template v-else>
        <span class="window" :class="{ dead, ghost }">
          <CharacterPortrait :character :face="shown" :tight="tight" />
          <Transition name="bars"
            ><svg v-if="jailed" viewBox="0 0 100 100"><DrawingLayer :drawing="BARS" /></svg
          ></Transition>
        </span>
        <svg viewBox="0 0 100 100" fill="none">
          <circle cx="50" cy="50" r="47" stroke="var(--ink)" stroke-width="6" />
          <circle cx="50" cy="50" r="46.6" :stroke="`var(--${dead ? 'lead' : ring})`" stroke-width="2.8" />
        </svg>
      </template>
    </span>
  </span>
</template>

<style scoped>
.disc {
  position: relative;
  display: block;
  padding-top: 100%;
}
svg {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}
.window {
  position: absolute;
  inset: 4%;
  overflow: hidden;
  border-radius: 50%;
}
.dead {
  filter: grayscale(1) sepia(0.4) brightness(0.7);
}
.ghost {
  filter: grayscale(1) sepia(0.6) hue-rotate(150deg) brightness(1.15);
}
.bars-enter-active {
  transition: transform 0.3s cubic-bezier(0.6, 0, 0.9, 0.6);
}
.bars-leave-active {
  transition: transform 0.5s ease-in;
}
.bars-enter-from,
.bars-leave-to {
  transform: translateY(-100%);
}
.vacant {
  fill: var(--plum);
  stroke: var(--paper);
  stroke-width: 2;
  stroke-dasharray: 4 3;
}
</style>
