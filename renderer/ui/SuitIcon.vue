<script setup lang="ts">
import type { Suit } from '@shared/engine/public'
import { isRed, SUIT_PATHS } from '../art/suits'
import { suitName } from './names'

defineProps<{ suit: Suit; coloured?: boolean }>()
</script>

<template>
  <svg class="kit-glyph" viewBox="-2 -2 24 24" role="img" :aria-label="suitName(suit)">
    <path :d="SUIT_PATHS[suit]" :fill="coloured && isRed(suit) ? 'var(--red)' : 'currentColor'" />
  </svg>
</template>
