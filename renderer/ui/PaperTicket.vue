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
  color-scheme: light;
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
  /* Each notch is a quarter circle in three steps. These are its distances from the near and the far edge. */
  --a: calc(var(--notch, 8px) * 0.5);
  --b: calc(var(--notch, 8px) * 0.87);
  --c: var(--notch, 8px);
  --x: calc(100% - var(--a));
  --y: calc(100% - var(--b));
  --z: calc(100% - var(--c));
  content: '';
  position: absolute;
  z-index: -1;
  /* prettier-ignore */
  clip-path: polygon(
    0 var(--c), var(--a) var(--b), var(--b) var(--a), var(--c) 0,
    var(--z) 0, var(--y) var(--a), var(--x) var(--b), 100% var(--c),
    100% var(--z), var(--x) var(--y), var(--y) var(--x), var(--z) 100%,
    var(--c) 100%, var(--b) var(--x), var(--a) var(--y), 0 var(--z)
  );
}
.paper-ticket::before {
  background: var(--ink);
  inset: calc(-1 * var(--edge, 2px));
  bottom: calc(-2.5 * var(--edge, 2px));
}
.paper-ticket::after {
  background: var(--ticket);
  inset: 0;
}
</style>
