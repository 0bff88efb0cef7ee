<script setup lang="ts">
import type { CharacterId } from '@shared/engine/public'
import DrawingLayer from '../art/DrawingLayer.vue'
import { portraitOf, townsfolkPortrait } from '../art/portrait/portrait'

defineProps<{ character?: CharacterId; face?: string; tight?: boolean }>()
</script>

<template>
  <svg class="kit-picture" :viewBox="tight ? '28 26 144 144' : '0 0 200 200'" aria-hidden="true">
    <DrawingLayer :drawing="face && !character ? townsfolkPortrait(face) : portraitOf(character)" />
  </svg>
</template>
