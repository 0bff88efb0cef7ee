<script setup lang="ts">
import { computed } from 'vue'
import FitText from '../ui/FitText.vue'
import { emWidth } from './text-width'

const props = defineProps<{ name: string; width: number }>()

const SMALLEST = 24
/** Too long for one line that can be read from the sofa. */
const wraps = computed(() => emWidth(props.name, 0.6) * SMALLEST > props.width)
</script>

<template>
  <div class="name slab" :class="{ wraps }" :style="{ width: `${width}px` }">
    <bdi v-if="wraps">{{ name }}</bdi>
    <FitText v-else :text="name" :min="0.4" />
  </div>
</template>

<style scoped>
.name {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  height: 52px;
  font-size: var(--tv-name);
}
.wraps {
  font: 700 var(--tv-min) / 26px var(--font-text);
  overflow-wrap: anywhere;
}
</style>
