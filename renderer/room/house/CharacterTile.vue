<script setup lang="ts">
import type { CharacterId } from '@shared/engine/public'
import { characterName } from '../../ui/names'
import PortraitMedal from '../../ui/PortraitMedal.vue'

defineProps<{ character: CharacterId; banned?: boolean }>()
</script>

<template>
  <span class="tile" :class="{ banned }">
    <span class="face">
      <PortraitMedal :character :dead="banned" tight />
      <svg v-if="banned" viewBox="0 0 100 100" fill="none" aria-hidden="true">
        <path d="M19 81 81 19" stroke="var(--ink)" stroke-width="13" />
        <circle cx="50" cy="50" r="45" stroke="var(--red)" stroke-width="8" />
        <path d="M18 82 82 18" stroke="var(--red)" stroke-width="8" />
      </svg>
    </span>
    {{ characterName(character) }}
  </span>
</template>

<style scoped>
.tile {
  display: grid;
  align-content: start;
  justify-items: center;
  gap: 0.25em;
  font-size: max(13px, 0.85em);
  font-weight: 700;
  line-height: 1.1;
  text-align: center;
  overflow-wrap: anywhere;
  word-break: keep-all;
}

.banned {
  color: var(--haze);
}

.face {
  position: relative;
  display: grid;
  width: 4.6em;
}

svg {
  position: absolute;
  inset: 0;
}
</style>
