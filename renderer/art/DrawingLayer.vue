<script setup lang="ts">
import { marksOf, type Drawing } from './drawing'
import { INKS } from './palette'

defineProps<{ drawing: Drawing }>()
</script>

<template>
  <g :stroke="INKS.ink" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">
    <path v-for="(mark, index) in marksOf(drawing)" :key="index" v-bind="mark" />
  </g>
</template>
