<template>
  <div class="table-top" aria-hidden="true" />
</template>

<style scoped>
.table-top {
  position: absolute;
  z-index: -1;
  border: 2px solid var(--ink);
  border-radius: 50%;
  background: var(--brown);
  box-shadow: 0 calc(var(--rim) * 0.7) 0 var(--ink);
}

.table-top::before,
.table-top::after {
  content: '';
  position: absolute;
  border-radius: inherit;
}

/* The studs. */
.table-top::before {
  inset: calc(var(--rim) / 2 - 1px);
  border: 2px dotted var(--sand);
  opacity: 0.7;
}

.table-top::after {
  inset: var(--rim);
  border: 2px solid var(--ink);
  background:
    radial-gradient(closest-side, #7d3423 42%, transparent 0 44%, #7d3423 0 45%, transparent 0),
    repeating-conic-gradient(#632d22 0 8deg, var(--wood) 0 16.36deg);
}
</style>
