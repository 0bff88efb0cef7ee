<script setup lang="ts">
import PaperTicket from '../../ui/PaperTicket.vue'
import ShotQuestion from './ShotQuestion.vue'
import StandingBet from './StandingBet.vue'
</script>

<template>
  <PaperTicket class="prediction-ticket">
    <ShotQuestion />
    <div class="bets">
      <StandingBet kind="fall" />
      <StandingBet kind="side" />
    </div>
  </PaperTicket>
</template>

<style scoped>
.prediction-ticket {
  padding: 0.2em 0.7em 0;
}
.bets {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 1em;
  margin-top: 0.55em;
  border-top: 1px dashed var(--ink-soft);
}
</style>
