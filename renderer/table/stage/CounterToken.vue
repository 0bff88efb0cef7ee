<script setup lang="ts">
import CounterIcon from '../../ui/CounterIcon.vue'

defineProps<{ counter: string; label: string; text: string | number }>()
</script>

<template>
  <span class="counter slab" role="img" :aria-label="label">
    <CounterIcon :counter />
    {{ text }}
  </span>
</template>

<style scoped>
.counter {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 0.08em;
  line-height: 1;
}
</style>
