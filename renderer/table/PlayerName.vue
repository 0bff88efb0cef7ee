<script setup lang="ts">
import { computed, inject } from 'vue'
import FitText from '../ui/FitText.vue'
import { NAMES_AT_TABLE } from '../ui/shorten'
import { nameStyle } from './name-style'

const props = defineProps<{ name: string; width: number }>()

/** Small type is drawn a little wider than it measures. */
const SPARE_PX = 4

const names = inject(NAMES_AT_TABLE, () => [])
const shown = computed(() => nameStyle(props.name, props.width - SPARE_PX, names()))
</script>

<template>
  <div class="name" :class="shown.style" :style="{ width: `${width}px` }">
    <FitText v-if="shown.style === 'slab' || shown.style === 'narrow'" :text="name" :min="0.4" />
    <bdi v-else :style="{ fontSize: `${shown.px ?? 24}px` }">{{ shown.text }}</bdi>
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
.wrapped,
.broken {
  font-size: var(--tv-min);
  line-height: 26px;
}
.broken {
  line-break: anywhere;
}
</style>
