<script setup lang="ts">
import type { UiIconName } from '../art/ui-icons'
import { SUMMONED, vGuard } from './guard'
import UiIcon from './UiIcon.vue'

const { tone = 'gold' } = defineProps<{
  tone?: 'gold' | 'paper' | 'plum' | 'danger' | 'ghost'
  icon?: UiIconName
  /** The name of a button that shows only its icon. */
  label?: string
  small?: boolean
  /** What it does is easily undone, so it is not guarded. A ghost button always counts as harmless. */
  harmless?: boolean
  /** The player's own tap elsewhere calls it up, so it takes the next tap at once. */
  summoned?: boolean
}>()
</script>

<template>
  <button
    v-guard="harmless || tone === 'ghost' ? false : summoned ? SUMMONED : label"
    type="button"
    class="action-button"
    :class="[`button-${tone}`, { 'button-small': small, 'button-icon-only': !$slots.default }]"
    :aria-label="label"
    :title="label"
  >
    <UiIcon v-if="icon" :name="icon" class="button-icon" />
    <slot />
  </button>
</template>

<!-- Unscoped and without specificity, so that a screen's own class always wins. -->
<style>
:where(.action-button) {
  display: inline-flex;
  align-items: center;
  justify-content: center;
  gap: 0.4em;
  min-width: var(--tap-min);
  min-height: max(var(--tap-min), 2.6em);
  padding: 0.25em 0.9em;
  border: 2px solid var(--ink);
  border-radius: 0.55em;
  background: var(--gold);
  box-shadow: var(--shadow-phone);
  color: var(--ink);
  font-family: var(--font-slab);
  font-weight: 700;
  line-height: 1.1;
  transition: transform 0.08s;
}
:where(.button-paper) {
  background: var(--paper);
}
:where(.button-plum) {
  border-color: #8d5a7c;
  background: var(--plum);
  color: var(--paper);
}
:where(.button-danger) {
  background: var(--target);
  color: var(--cream);
}
:where(.button-ghost) {
  border-color: transparent;
  background: none;
  box-shadow: none;
  color: inherit;
}
:where(.button-small, .button-ghost) {
  min-height: var(--tap-min);
  padding: 0.2em 0.65em;
  font-family: var(--font-text);
}
:where(.button-icon-only) {
  flex: none;
  min-height: var(--tap-min);
  padding: 0.25em;
}
:where(.action-button:active:enabled:not([aria-disabled='true'])) {
  transform: translateY(2px);
}
:where(.action-button:disabled) {
  box-shadow: none;
  opacity: 0.5;
}
:where(.action-button:disabled:not(.button-ghost)) {
  border: 2px dashed var(--haze);
  background: var(--dim);
  color: var(--haze);
  opacity: 0.8;
}
:where(.button-icon) {
  font-size: 1.3em;
}
@media (hover: hover) {
  :where(.action-button:hover:enabled) {
    filter: brightness(1.08);
  }
}
</style>
