<script setup lang="ts">
import type { Regular } from '@shared/season'
import { computed } from 'vue'
import FitText from '../ui/FitText.vue'
import PaperTicket from '../ui/PaperTicket.vue'
import { PAGE_SIZE } from './chart'
import RatingLines from './RatingLines.vue'

const { people } = defineProps<{ people: Regular[] }>()

const INKS = ['gold', 'art-gear', 'art-attack', 'art-heal', 'cream', 'art-take', 'art-defend', 'lead'].map(
  (ink) => `var(--${ink})`,
)
const leaders = computed(() => people.slice(0, PAGE_SIZE))
</script>

<template>
  <PaperTicket class="ratings" tone="dim">
    <RatingLines class="chart" :people="leaders" :inks="INKS" labelled />
    <ol>
      <li v-for="({ name, rating }, at) in leaders" :key="name">
        <i :style="{ background: INKS[at] }" />
        <FitText :text="name" :min="0.87" />
        <b class="slab" :style="{ color: INKS[at] }">{{ rating }}</b>
      </li>
    </ol>
  </PaperTicket>
</template>

<style scoped>
.ratings {
  display: flex;
  flex-wrap: wrap;
  gap: 0.8em 1.2em;
  padding: 1em;
  color: var(--paper);
}
.chart {
  flex: 5 1 18em;
  min-height: 15em;
}
ol {
  display: grid;
  flex: 1 1 12em;
  grid-template-columns: minmax(0, 1fr);
  align-content: space-evenly;
  gap: 0.3em;
}
li {
  display: grid;
  grid-template-columns: 1.2em minmax(0, 1fr) auto;
  align-items: center;
  gap: 0.5em;
}
i {
  height: 0.4em;
  border-radius: 0.2em;
}
b {
  font-size: 1.3em;
}
</style>
