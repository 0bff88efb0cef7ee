<script setup lang="ts">
import { UI_ICONS, type UiIconName } from '../art/ui-icons'

defineProps<{ name: UiIconName }>()
</script>

<template>
  <svg class="kit-glyph" viewBox="0 0 24 24" aria-hidden="true">
    <path
      :d="UI_ICONS[name]"
      fill="none"
      stroke="currentColor"
      stroke-width="2.2"
      stroke-linecap="round"
      stroke-linejoin="round"
    />
  </svg>
</template>
