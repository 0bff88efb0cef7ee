<script setup lang="ts">
import { CARD_BACK } from '../art/card-frame'
import DrawingLayer from '../art/DrawingLayer.vue'
</script>

<template>
  <svg class="kit-picture" viewBox="0 0 200 280" aria-hidden="true">
    <DrawingLayer :drawing="CARD_BACK.frame" />
    <svg x="15" y="15" width="170" height="250"><DrawingLayer :drawing="CARD_BACK.picture" /></svg>
  </svg>
</template>
