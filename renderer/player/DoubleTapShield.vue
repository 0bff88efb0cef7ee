<script setup lang="ts">
import { refAutoReset, useEventListener } from '@vueuse/core'
import { watch } from 'vue'
import { usePlay } from './play'

// A move changes the screen at once, so the second half of a double tap would press whatever took its place.

const DOUBLE_TAP_MS = 350

const play = usePlay()
const place = refAutoReset<{ left: string; top: string } | undefined>(undefined, DOUBLE_TAP_MS)
let lastClick: MouseEvent | undefined

useEventListener('click', (event) => (lastClick = event), { capture: true })
watch(
  () => play.busy,
  (busy) => {
    if (busy && lastClick?.detail) place.value = { left: `${lastClick.clientX}px`, top: `${lastClick.clientY}px` }
  },
)
</script>

<template>
  <!-- With a listener, a touch screen does not pass the tap to a control nearby. -->
  <div v-if="place" class="shield" :style="place" @click.stop />
</template>

<style scoped>
.shield {
  position: fixed;
  z-index: 30;
  width: 64px;
  height: 64px;
  transform: translate(-50%, -50%);
}
</style>
