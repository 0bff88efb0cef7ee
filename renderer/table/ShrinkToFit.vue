<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { useTemplateRef } from 'vue'

defineProps<{ width: number; align: 'left' | 'center' | 'right' }>()

const natural = useElementSize(useTemplateRef('content')).width
</script>

<template>
  <div class="room" :class="align" :style="{ width: `${width}px` }">
    <div
      ref="content"
      class="content"
      :style="{ transform: `scale(${Math.min(1, width / natural)})`, transformOrigin: align }"
    >
      <slot />
    </div>
  </div>
</template>

<style scoped>
.room {
  display: flex;
}
.center {
  justify-content: center;
}
.right {
  justify-content: flex-end;
}
.content {
  flex: none;
  white-space: nowrap;
}
</style>
