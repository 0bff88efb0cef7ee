<script setup lang="ts">
import FitText from '../../ui/FitText.vue'
import UiIcon from '../../ui/UiIcon.vue'

/** The slot is its picture. `passedOver` says that another answer has been chosen. */
defineProps<{ label: string; worth: number; chosen: boolean; passedOver?: boolean }>()
</script>

<template>
  <button type="button" class="call-button slab" :class="{ 'passed-over': passedOver }" :aria-pressed="chosen">
    <UiIcon v-if="chosen" name="check" class="tick" />
    <slot v-else />
    <FitText class="label" :text="label" :min="0.8" />
    <b class="worth">{{ `+${worth}` }}</b>
  </button>
</template>

<style scoped>
.call-button {
  display: flex;
  align-items: center;
  gap: 0.3em;
  min-width: 0;
  min-height: var(--tap-min);
  padding: 0 0.4em;
  border: 2px solid var(--ink);
  border-radius: 0.55em;
  background: var(--gold);
  box-shadow: var(--shadow-phone);
  color: var(--ink);
  font-size: 1.1em;
  text-align: start;
}
.passed-over {
  background: var(--cream);
  box-shadow: none;
}
[aria-pressed='true'] {
  background: var(--plum);
  box-shadow: none;
  color: var(--cream);
  transform: translateY(2px);
}
.tick {
  flex: none;
  color: var(--gold);
}
.label {
  flex: 1;
}
.worth {
  padding: 0.1em 0.3em;
  border-radius: 0.35em;
  background: var(--ink);
  color: var(--gold);
  font-size: 0.9em;
}
</style>
