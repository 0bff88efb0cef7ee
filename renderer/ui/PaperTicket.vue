<script setup lang="ts">
const { tone = 'paper', as = 'div' } = defineProps<{
  tone?: 'paper' | 'gold' | 'target' | 'dim' | 'plum' | 'bot'
  as?: string
}>()
</script>

<template>
  <component :is="as" class="paper-ticket" :class="`ticket-${tone}`"><slot /></component>
</template>

<!-- Unscoped and without specificity, so that a screen's own class always wins. -->
<style>
:where(.paper-ticket) {
  --ticket: var(--paper);
  --soft: var(--ink-soft);
  position: relative;
  isolation: isolate;
  color: var(--ink);
}
:where(.ticket-paper, .ticket-gold, .ticket-bot) > * {
  --focus: var(--ink);
}
:where(.ticket-gold) {
  --ticket: var(--gold);
  --soft: var(--ink);
}
:where(.ticket-bot) {
  --ticket: #cfdde0;
}
:where(.ticket-target) {
  --ticket: var(--target);
  --soft: var(--cream);
  color: var(--cream);
}
:where(.ticket-dim) {
  --ticket: var(--dim);
  --soft: var(--haze);
  color: var(--haze);
}
:where(.ticket-plum) {
  --ticket: var(--plum);
  --soft: var(--haze);
  color: var(--paper);
}

.paper-ticket::before,
.paper-ticket::after {
  --bite: transparent var(--notch, 8px), var(--sheet) calc(var(--notch, 8px) + 0.6px);
  content: '';
  position: absolute;
  z-index: -1;
  background:
    radial-gradient(circle at 0 0, var(--bite)) 0 0,
    radial-gradient(circle at 100% 0, var(--bite)) 100% 0,
    radial-gradient(circle at 0 100%, var(--bite)) 0 100%,
    radial-gradient(circle at 100% 100%, var(--bite)) 100% 100%;
  background-size: 52% 52%;
  background-repeat: no-repeat;
}
.paper-ticket::before {
  --sheet: var(--ink);
  inset: calc(-1 * var(--edge, 2px));
  bottom: calc(-2.5 * var(--edge, 2px));
}
.paper-ticket::after {
  --sheet: var(--ticket);
  inset: 0;
}
</style>
