<script setup lang="ts">
import { t } from '../i18n'

defineProps<{ count: number }>()
</script>

<template>
  <span class="hand-count slab" role="img" :aria-label="t('ui.hand', { count })">
    <svg class="kit-glyph" viewBox="0 0 36 36">
      <g stroke="currentColor" stroke-width="2.5" fill="var(--wine)">
        <rect x="4" y="6" width="18" height="26" rx="3" transform="rotate(-14 13 19)" />
        <rect x="13" y="4" width="19" height="27" rx="3" transform="rotate(10 22 18)" />
      </g>
      <path d="M16.5 20a6 6 0 1 1 11.5 2Z" fill="var(--gold)" />
    </svg>
    {{ count }}
  </span>
</template>

<style scoped>
.hand-count {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 0.1em;
  line-height: 1;
  vertical-align: middle;
}
</style>
