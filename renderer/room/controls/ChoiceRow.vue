<script setup lang="ts" generic="Value extends string | number">
defineProps<{
  label: string
  help?: string
  choices: { value: Value; label: string }[]
  value?: Value
  stacked?: boolean
  /** Two in a row, for a long list. */
  paired?: boolean
}>()
const emit = defineEmits<{ choose: [value: Value] }>()
</script>

<template>
  <fieldset>
    <legend>{{ label }}</legend>
    <div class="choices" :class="{ stacked, paired }">
      <button
        v-for="choice in choices"
        :key="choice.value"
        type="button"
        :aria-pressed="choice.value === value"
        @click="emit('choose', choice.value)"
      >
        {{ choice.label }}
      </button>
    </div>
    <p v-if="help">{{ help }}</p>
  </fieldset>
</template>

<style scoped>
legend {
  padding: 0 0 4px;
  font-size: 1.05em;
  font-weight: 700;
  overflow-wrap: anywhere;
}

.choices {
  display: flex;
  gap: 2px;
  padding: 2px;
  border-radius: 10px;
  background: var(--ink);
}

.stacked {
  flex-direction: column;
}

.paired {
  flex-wrap: wrap;
}

.paired button {
  flex-basis: 40%;
  overflow-wrap: anywhere;
}

button {
  flex: 1;
  min-height: max(var(--tap-min), 2.7em);
  padding: 2px 6px;
  border-radius: 8px;
  background: var(--plum);
  font-size: 0.95em;
  font-weight: 700;
  line-height: 1.1;
}

[aria-pressed='true'] {
  background: var(--paper);
  box-shadow: inset 0 -4px 0 var(--orange);
  color: var(--ink);
}

p {
  padding-top: 4px;
  color: var(--haze);
  font-size: 0.9em;
  line-height: 1.15;
}
</style>
