<script setup lang="ts">
import type { Role } from '@shared/engine/public'
import DrawingLayer from '../art/DrawingLayer.vue'
import { ROLE_BADGES } from '../art/role-badges'
import { roleName } from './names'

defineProps<{ role: Role; decorative?: boolean }>()
</script>

<template>
  <svg
    class="kit-picture"
    viewBox="0 0 100 100"
    v-bind="decorative ? { 'aria-hidden': true } : { role: 'img', 'aria-label': roleName(role) }"
  >
    <DrawingLayer :drawing="ROLE_BADGES[role]" />
  </svg>
</template>
