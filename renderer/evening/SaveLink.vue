<script setup lang="ts">
import { t } from '../i18n'
import UiIcon from '../ui/UiIcon.vue'

// A plain link, because the browsers inside chat apps often cannot save a file that the page has made.
defineProps<{ href: string; iconOnly?: boolean; label?: string }>()
</script>

<template>
  <a
    class="action-button"
    :class="iconOnly ? 'button-ghost button-icon-only' : 'button-plum button-small'"
    :href
    download
    :aria-label="label ?? t('evening.history.save')"
  >
    <UiIcon name="download" class="button-icon" />
    <template v-if="!iconOnly">{{ label ?? t('evening.history.save') }}</template>
  </a>
</template>

<style scoped>
a {
  text-decoration: none;
}
</style>
