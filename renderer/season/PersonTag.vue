<script setup lang="ts">
import type { CharacterId } from '@shared/engine/public'
import FitText from '../ui/FitText.vue'
import PortraitMedal from '../ui/PortraitMedal.vue'

/** A name, a line about it, and its face. A character stands in for a face that is not known. */
defineProps<{ name: string; face?: string; character?: CharacterId }>()
</script>

<template>
  <span class="person-tag">
    <slot name="picture"><PortraitMedal class="face" :face :character="face ? undefined : character" tight /></slot>
    <span class="words">
      <FitText class="name slab" :text="name" :min="0.76" />
      <span class="detail"><slot /></span>
    </span>
  </span>
</template>

<style scoped>
.person-tag {
  display: flex;
  align-items: center;
  gap: 0.5em;
  min-width: 0;
  text-align: start;
}
.face {
  flex: none;
  width: 2.6em;
}
.words {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  line-height: 1.2;
}
.name {
  font-size: 1.15em;
}
.detail {
  color: var(--soft);
  font-size: 0.87em;
}
</style>
