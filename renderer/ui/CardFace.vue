<script setup lang="ts">
import { faceOf, type CardId } from '@shared/engine/public'
import { faceLabel } from './names'
import SuitIcon from './SuitIcon.vue'

defineProps<{ card: CardId }>()
</script>

<template>
  <span class="card-face" role="img" :aria-label="faceLabel(card)"
    >{{ faceOf(card).rank }}<SuitIcon :suit="faceOf(card).suit"
  /></span>
</template>

<style scoped>
.card-face {
  white-space: nowrap;
}
</style>
