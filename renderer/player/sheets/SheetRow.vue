<script setup lang="ts">
import UiIcon from '../../ui/UiIcon.vue'

/** A `fixed` row has nothing more to open. */
defineProps<{ title: string; text: string; fixed?: boolean }>()
defineEmits<{ open: [] }>()
</script>

<template>
  <component :is="fixed ? 'div' : 'button'" class="sheet-row" @click="$emit('open')">
    <span class="picture"><slot /></span>
    <span class="words">
      <span class="title poster">{{ title }}</span>
      {{ text }}
    </span>
    <UiIcon v-if="!fixed" name="right" />
  </component>
</template>

<style scoped>
.sheet-row {
  display: flex;
  align-items: center;
  gap: 0.8em;
  width: 100%;
  padding: 0.5em 0;
  border-top: 2px solid var(--plum);
  color: var(--paper);
  text-align: start;
}

.picture {
  display: grid;
  flex: none;
  grid-template-columns: 3.2em;
}

.words {
  flex: 1;
  line-height: 1.2;
}

.title {
  display: block;
  color: var(--gold);
  font-size: 1.15em;
}
</style>
