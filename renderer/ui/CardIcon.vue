<script setup lang="ts">
import type { CardId, CardKind } from '@shared/engine/public'
import { cardArt } from '../art/card-art'
import DrawingLayer from '../art/DrawingLayer.vue'
import { icon } from '../art/icons'
import { asKind } from './names'

defineProps<{ kind: CardKind | CardId }>()
</script>

<template>
  <svg class="kit-glyph" viewBox="0 0 100 100" aria-hidden="true">
    <DrawingLayer :drawing="icon(cardArt(asKind(kind)).icon, 'currentColor')" />
  </svg>
</template>
