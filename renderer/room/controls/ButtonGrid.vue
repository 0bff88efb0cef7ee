<template>
  <div class="button-grid"><slot /></div>
</template>

<style scoped>
.button-grid {
  display: flex;
  flex-wrap: wrap;
  gap: 10px 8px;
}

.button-grid > :deep(*) {
  flex: 1 1 40%;
}
</style>
