<script setup lang="ts">
import { t } from '../../i18n'
import UiIcon from '../../ui/UiIcon.vue'
</script>

<template>
  <b class="held-mark"><UiIcon name="check" />{{ t('player.early.ready') }}</b>
</template>

<style scoped>
.held-mark {
  display: inline-flex;
  align-items: center;
  gap: 0.25em;
  padding: 0.1em 0.5em;
  border-radius: 1em;
  outline: 2px solid var(--ink);
  background: var(--cream);
  color: var(--ink);
  white-space: nowrap;
}
</style>
