<script setup lang="ts">
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import FitText from '../../ui/FitText.vue'

const session = useSession()
</script>

<template>
  <div class="own-tally">
    <b :key="session.evening.tally?.points" class="points slab">{{ session.evening.tally?.points ?? 0 }}</b>
    <span class="words">
      <FitText :text="t('predict.points', { count: session.evening.tally?.points ?? 0 })" :min="0.87" />
      <FitText
        v-if="(session.evening.tally?.streak ?? 0) > 1"
        class="streak"
        :text="t('predict.streak', { count: session.evening.tally?.streak ?? 0 })"
        :min="0.87"
      />
    </span>
  </div>
</template>

<style scoped>
.own-tally {
  display: flex;
  align-items: center;
  gap: 0.45em;
  min-width: 0;
  min-height: var(--tap-min);
  padding: 0 0.6em;
  border-radius: 9px;
  background: var(--plum);
  font-weight: 700;
  line-height: 1.1;
}
.points {
  color: var(--gold);
  font-size: 1.8em;
  animation: pop 0.3s ease-out;
}
.words {
  flex: 1;
  min-width: 0;
}
.streak {
  color: var(--haze);
}
@keyframes pop {
  from {
    transform: scale(1.7);
  }
}
</style>
