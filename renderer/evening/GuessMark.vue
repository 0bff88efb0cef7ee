<script setup lang="ts">
import type { ScoredGuess } from '@shared/evening'
import { t } from '../i18n'
import RoleBadge from '../ui/RoleBadge.vue'
import UiIcon from '../ui/UiIcon.vue'

defineProps<{ guess: ScoredGuess }>()
</script>

<template>
  <span class="guess-mark" :class="{ wrong: !guess.right }">
    <RoleBadge class="badge" :role="guess.role" />
    <span v-if="!guess.right" class="cross" role="img" :aria-label="t('evening.readers.wrong')">
      <UiIcon name="close" />
    </span>
    <span v-else-if="guess.known" class="known">{{ t('evening.readers.known') }}</span>
    <b v-else class="slab">{{ `+${guess.points}` }}</b>
  </span>
</template>

<style scoped>
.guess-mark {
  display: inline-flex;
  align-items: center;
  gap: 0.15em;
  white-space: nowrap;
}
.badge {
  width: 1.9em;
}
.wrong .badge {
  opacity: 0.45;
}
.cross {
  display: grid;
  color: var(--target);
  font-size: 1.4em;
}
.known {
  font-size: 0.9em;
}
</style>
