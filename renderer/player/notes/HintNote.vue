<script setup lang="ts">
import type { Hint } from '@shared/engine/public'
import { t } from '../../i18n'
import UiIcon from '../../ui/UiIcon.vue'

defineProps<{ hint: Hint }>()
</script>

<template>
  <p class="hint-note" role="status"><UiIcon name="hint" /> {{ t('player.hint.suggested') }}</p>
</template>

<style scoped>
.hint-note {
  color: #8fe0d6;
}
</style>
