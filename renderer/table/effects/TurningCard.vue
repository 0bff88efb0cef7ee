<script setup lang="ts">
import { computed } from 'vue'
import CardBack from '../../ui/CardBack.vue'
import type { Point } from '../stage/layout'
import { cardAt, comingFrom, useLayout } from '../stage/placing'

const props = defineProps<{ from: Point; width: number; turned: boolean }>()

const layout = useLayout()
const style = computed(() => ({
  ...cardAt(layout.value.centre, props.width),
  ...comingFrom(props.from, layout.value.centre),
}))
</script>

<template>
  <div class="card" :style="style" data-overlaps>
    <div v-if="turned" class="face"><slot /></div>
    <div v-else class="back"><CardBack /></div>
  </div>
</template>

<style scoped>
.card {
  animation: arrive 0.35s ease-out;
}
.back {
  animation: tremble 0.12s linear infinite alternate;
}
.face {
  animation: turn 0.3s ease-out;
}
@keyframes arrive {
  from {
    transform: translate(var(--dx), var(--dy)) scale(0.4);
  }
}
@keyframes tremble {
  from {
    transform: rotate(-1.5deg);
  }
  to {
    transform: rotate(1.5deg);
  }
}
@keyframes turn {
  from {
    transform: scale(0, 1.15);
  }
  60% {
    transform: scale(1.15);
  }
}
</style>
