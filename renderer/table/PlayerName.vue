<script setup lang="ts">
import { computed } from 'vue'
import FitText from '../ui/FitText.vue'
import { emWidth } from './text-width'

const props = defineProps<{ name: string; width: number }>()

/** A long name takes a narrower face, and then a second line, so that it can still be read from the sofa. */
const style = computed(() => {
  if (emWidth(props.name, 0.6) * 30 <= props.width) return 'slab'
  return emWidth(props.name, 0.46) * 24 <= props.width ? 'narrow' : 'wrapped'
})
</script>

<template>
  <div class="name" :class="style" :style="{ width: `${width}px` }">
    <bdi v-if="style === 'wrapped'">{{ name }}</bdi>
    <FitText v-else :text="name" :min="0.4" />
  </div>
</template>

<style scoped>
.name {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  height: 52px;
  font-weight: 700;
  font-size: var(--tv-name);
}
.wrapped {
  font-size: var(--tv-min);
  line-height: 26px;
  overflow-wrap: anywhere;
}
</style>
