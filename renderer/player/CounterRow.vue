<script setup lang="ts">
import type { Counters } from '@shared/engine/public'
import CounterIcon from '../ui/CounterIcon.vue'
import { priceText } from './text'

defineProps<{ counters?: Counters }>()
</script>

<template>
  <b
    v-for="(amount, counter) in counters"
    :key="counter"
    class="counter"
    role="img"
    :aria-label="priceText({ counter, amount })"
  >
    <CounterIcon :counter />{{ amount }}
  </b>
</template>

<style scoped>
.counter {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 0.1em;
  line-height: 1;
}
</style>
