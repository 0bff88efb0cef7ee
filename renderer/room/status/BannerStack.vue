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
  align-items: center;
  gap: 8px;
  max-width: 38em;
  margin: auto;
  /* The menu button stays in reach. */
  padding: 0 calc(58px + var(--safe-right)) 0 8px;
  font-size: clamp(15px, 2.2vmin, 48px);
  pointer-events: none;
}
</style>
