<template>
  <div class="control-stack"><slot /></div>
</template>

<style scoped>
.control-stack {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 0.75em;
}
</style>
