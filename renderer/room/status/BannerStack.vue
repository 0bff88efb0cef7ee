<template>
  <div class="banners" data-overlaps><slot /></div>
</template>

<style scoped>
.banners {
  position: fixed;
  top: calc(var(--safe-top) + 6px);
  right: 0;
  left: 0;
  z-index: 50;
  display: flex;
  flex-direction: column;
  gap: 8px;
  max-width: 36em;
  margin: auto;
  /* The menu button stays in reach. */
  padding: 0 calc(60px + var(--safe-right)) 0 8px;
  font-size: clamp(15px, 2.4vmin, 56px);
  pointer-events: none;
}
</style>
