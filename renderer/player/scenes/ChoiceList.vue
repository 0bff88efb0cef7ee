<script setup lang="ts">
import { t } from '../../i18n'

/** `brief` is for bare words, which stand side by side. */
defineProps<{ brief?: boolean }>()
</script>

<template>
  <div class="choice-list" role="group" :aria-label="t('player.choices')">
    <div class="rows" :class="{ brief }"><slot /></div>
  </div>
</template>

<style scoped>
.choice-list {
  display: flex;
  min-height: 0;
  margin-bottom: 4px;
  overflow-y: auto;
  overscroll-behavior: contain;
  scrollbar-color: var(--wine) transparent;
}

/* Auto margins centre a short list, and leave the top of a long one within reach. */
.rows {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(17em, 100%), 1fr));
  gap: 0.55em;
  width: min(100%, 52em);
  margin: auto;
  padding: 0.4em 0.7em;
}

.brief {
  grid-template-columns: repeat(auto-fit, minmax(8em, 1fr));
  width: min(100%, 32em);
}

.laptop .rows {
  row-gap: 1em;
  padding-top: 0.8em;
}
</style>
