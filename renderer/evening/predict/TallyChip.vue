<script setup lang="ts">
import type { ShownTally } from '@shared/protocol'
import { t } from '../../i18n'
import FitText from '../../ui/FitText.vue'
import UiIcon from '../../ui/UiIcon.vue'

/** A watcher's has their `name`, since no seat says whose it is. */
defineProps<{ tally: ShownTally; name?: string }>()
</script>

<template>
  <div class="tally-chip" :class="tally.last?.points ? 'right' : 'wrong'">
    <UiIcon name="eye" class="icon" />
    <FitText v-if="name" class="name" :text="name" :min="0.9" />
    <b class="slab">{{ name ? tally.points : t('predict.score', { count: tally.points }) }}</b>
    <span v-if="tally.streak > 1" class="streak">
      {{ name ? `×${tally.streak}` : t('predict.streak', { count: tally.streak }) }}
    </span>
  </div>
</template>

<style scoped>
.tally-chip {
  position: relative;
  display: flex;
  align-items: center;
  gap: 8px;
  height: 42px;
  padding: 0 10px;
  border: 3px solid var(--ink);
  border-radius: 8px;
  background: var(--plum);
  color: var(--paper);
  font-size: 26px;
  white-space: nowrap;
  isolation: isolate;
}
.tally-chip::before {
  content: '';
  position: absolute;
  inset: 0;
  z-index: -1;
  border-radius: 5px;
  background: var(--flash);
  opacity: 0;
  animation: settled 1.6s steps(1);
}
.right {
  --flash: var(--green);
}
.wrong {
  --flash: var(--target);
}
.icon {
  flex: none;
  color: var(--gold);
}
.name {
  max-width: 130px;
}
.streak {
  color: var(--gold);
  font-weight: 700;
}
@keyframes settled {
  from {
    opacity: 1;
  }
}
</style>
