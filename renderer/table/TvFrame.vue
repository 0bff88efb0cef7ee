<script setup lang="ts">
import { useWindowSize } from '@vueuse/core'
import { computed } from 'vue'
import { STAGE } from './stage/layout'

defineSlots<{ backdrop?(): unknown; default(props: { height: number }): unknown }>()

const screen = useWindowSize()
const scale = computed(() => Math.min(screen.width.value / STAGE.width, screen.height.value / STAGE.height))
// A 4:3 projector gets a taller stage, not black bars.
const height = computed(() => Math.min(STAGE.tallest, Math.floor(screen.height.value / scale.value)))
</script>

<template>
  <div class="frame">
    <slot name="backdrop" />
    <div
      class="stage"
      :style="{ width: `${STAGE.width}px`, height: `${height}px`, transform: `translate(-50%, -50%) scale(${scale})` }"
    >
      <slot :height="height" />
    </div>
  </div>
</template>

<style scoped>
.frame {
  position: fixed;
  inset: 0;
  isolation: isolate;
  overflow: hidden;
  background: var(--night);
}
.stage {
  --notch: 14px;
  --edge: 4px;
  position: absolute;
  top: 50%;
  left: 50%;
  color: var(--paper);
  font-size: var(--tv-body);
  line-height: 1.2;
}
</style>
