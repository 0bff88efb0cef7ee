<script setup lang="ts">
import DrawingLayer from '../art/DrawingLayer.vue'
import { counterArt } from '../art/set-art'

defineProps<{ counter: string }>()
</script>

<template>
  <svg class="kit-glyph" viewBox="0 0 100 100" aria-hidden="true">
    <DrawingLayer :drawing="counterArt(counter)" />
  </svg>
</template>
