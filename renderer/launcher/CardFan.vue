<script setup lang="ts">
import GameCard from '../ui/GameCard.vue'

const CARDS = ['beer', 'missed', 'bang']
</script>

<template>
  <div class="card-fan" aria-hidden="true" data-overlaps>
    <GameCard v-for="card in CARDS" :key="card" :card="card" class="card" :class="card" />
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

.beer {
  transform: rotate(-17deg);
}

.missed {
  transform: rotate(17deg);
}

.bang {
  transform: translateY(-4%);
}
</style>
