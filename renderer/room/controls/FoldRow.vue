<script setup lang="ts">
import { ref } from 'vue'
import UiIcon from '../../ui/UiIcon.vue'
import ControlStack from './ControlStack.vue'

/** Controls that are out of sight until asked for. `summary` says what they are set to. */
defineProps<{ label: string; summary: string }>()

const isOpen = ref(false)
</script>

<template>
  <section class="fold">
    <button type="button" :aria-expanded="isOpen" @click="isOpen = !isOpen">
      <span class="words">
        <b class="slab">{{ label }}</b>
        <small v-if="!isOpen">{{ summary }}</small>
      </span>
      <UiIcon :name="isOpen ? 'up' : 'down'" class="arrow" />
    </button>
    <ControlStack v-if="isOpen" class="inside"><slot /></ControlStack>
  </section>
</template>

<style scoped>
.fold {
  padding-top: 0.4em;
  border-top: 2px dashed var(--wine);
}

button {
  display: flex;
  align-items: center;
  gap: 12px;
  width: 100%;
  min-height: var(--tap-min);
  text-align: start;
}

.words {
  display: grid;
  flex: 1;
  gap: 0.15em;
  line-height: 1.15;
  overflow-wrap: anywhere;
}

b {
  color: var(--gold);
  font-size: 1.1em;
}

small {
  color: var(--haze);
  font-size: 0.9em;
}

.arrow {
  flex: none;
  margin-right: 0.4em;
  font-size: 1.3em;
}

.inside {
  padding-top: 0.3em;
}
</style>
