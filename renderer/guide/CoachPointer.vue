<script setup lang="ts">
import { useRafFn } from '@vueuse/core'
import { shallowRef, watch } from 'vue'

const { anchors } = defineProps<{ anchors: string[] }>()

const found = shallowRef<{ anchor: string; style: string }>()

function look(anchor: string) {
  const box = document.querySelector(`[data-scene] ${anchor}`)?.getBoundingClientRect()
  if (!box?.width) return []
  return { anchor, style: `left:${box.left}px;top:${box.top}px;width:${box.width}px;height:${box.height}px` }
}

const point = () => void (found.value = anchors.flatMap(look)[0])

watch(() => anchors, point, { flush: 'post' })
// Cards rise and scenes change with no event to tell of it.
useRafFn(point, { fpsLimit: 15 })
</script>

<template>
  <div
    v-if="found"
    class="pointer"
    :style="found.style"
    aria-hidden="true"
    :data-pointer="found.anchor"
    data-overlaps
  />
</template>

<style scoped>
.pointer {
  position: fixed;
  border-radius: 10px;
  box-shadow:
    0 0 0 2px var(--ink),
    0 0 0 6px var(--cream),
    0 0 0 8px var(--ink);
  pointer-events: none;
  animation: beckon 0.7s ease-in-out infinite alternate;
}

@keyframes beckon {
  to {
    transform: scale(1.06);
  }
}
</style>
