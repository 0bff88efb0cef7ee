<script setup lang="ts">
import { SAMPLES } from '../art/set-art'
import GameCard from '../ui/GameCard.vue'
</script>

<template>
  <div class="card-fan" aria-hidden="true" data-overlaps>
    <GameCard v-for="(card, place) in SAMPLES.fan" :key="place" :card class="card" :class="place" />
  </div>
</template>

<style scoped>
.card-fan {
  display: grid;
  justify-items: center;
  padding-bottom: 5em;
}

.card {
  grid-area: 1 / 1;
  width: 50%;
  transform-origin: 50% 120%;
}

.left {
  transform: rotate(-17deg);
}

.right {
  transform: rotate(17deg);
}

.front {
  transform: translateY(-4%);
}
</style>
