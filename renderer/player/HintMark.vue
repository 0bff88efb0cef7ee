<script setup lang="ts">
import { t } from '../i18n'
import UiIcon from '../ui/UiIcon.vue'
</script>

<template>
  <span class="hint-mark" role="img" :aria-label="t('player.hint.suggested')"><UiIcon name="hint" /></span>
</template>

<style scoped>
.hint-mark {
  position: absolute;
  z-index: 2;
  top: -6px;
  right: -2px;
  display: grid;
  place-items: center;
  width: 26px;
  height: 26px;
  border: 2px solid var(--ink);
  border-radius: 50%;
  background: var(--art-defend);
  color: var(--ink);
  font-size: 17px;
  animation: beckon 0.7s ease-in-out 6 alternate;
}

@keyframes beckon {
  to {
    transform: scale(1.25);
  }
}
</style>
