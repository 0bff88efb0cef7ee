<script setup lang="ts">
import type { Reaction } from '@shared/evening'
import UiIcon from '../ui/UiIcon.vue'

defineProps<{ reaction: Reaction }>()

const INKS: Record<Reaction, string> = {
  laugh: 'gold',
  gasp: 'art-gear',
  cheer: 'art-heal',
  suspicious: 'art-take',
  angry: 'art-attack',
  rip: 'paper',
}
</script>

<template>
  <span class="reaction-face" :style="{ background: `var(--${INKS[reaction]})` }"><UiIcon :name="reaction" /></span>
</template>

<style scoped>
.reaction-face {
  display: inline-grid;
  padding: 0.16em;
  border: 0.06em solid var(--ink);
  border-radius: 50%;
  box-shadow: 0 0.08em 0 var(--ink);
  color: var(--ink);
}
</style>
