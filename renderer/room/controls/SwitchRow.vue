<script setup lang="ts">
import { useId } from 'vue'
import UiIcon from '../../ui/UiIcon.vue'

defineProps<{ label: string; help?: string; on?: boolean }>()
const emit = defineEmits<{ switch: [on: boolean] }>()
const helpId = useId()
</script>

<template>
  <button
    type="button"
    role="switch"
    class="switch-row"
    :aria-checked="Boolean(on)"
    :aria-label="label"
    :aria-describedby="help && helpId"
    @click="emit('switch', !on)"
  >
    <span class="words">
      <b>{{ label }}</b>
      <small v-if="help" :id="helpId">{{ help }}</small>
    </span>
    <span class="track">
      <span class="knob"><UiIcon v-if="on" name="check" /></span>
    </span>
  </button>
</template>

<style scoped>
.switch-row {
  display: flex;
  align-items: center;
  gap: 12px;
  min-height: var(--tap-min);
  text-align: start;
}

.words {
  display: grid;
  flex: 1;
  font-size: 1.05em;
  line-height: 1.15;
}

small {
  color: var(--haze);
  font-size: 0.85em;
}

.track {
  flex: none;
  width: 54px;
  padding: 2px;
  border: 2px solid var(--haze);
  border-radius: 16px;
  background: var(--plum);
}

.knob {
  display: grid;
  place-items: center;
  width: 24px;
  height: 24px;
  border-radius: 50%;
  background: var(--haze);
  color: var(--gold);
  font-size: 15px;
  transition: transform 0.12s;
}

[aria-checked='true'] .track {
  border-color: var(--gold);
  background: var(--gold);
}

[aria-checked='true'] .knob {
  background: var(--ink);
  transform: translateX(22px);
}
</style>
