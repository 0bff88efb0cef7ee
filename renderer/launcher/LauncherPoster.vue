<script setup lang="ts">
import type { HostProblem, JoinProblem } from '@shared/launcher'
import { t } from '../i18n'
import PaperTicket from '../ui/PaperTicket.vue'
import PortraitMedal from '../ui/PortraitMedal.vue'
import UiIcon from '../ui/UiIcon.vue'

defineProps<{ title: string; character: string; problem?: HostProblem | JoinProblem }>()
</script>

<template>
  <PaperTicket as="section" class="launcher-poster" :aria-label="title">
    <div class="heading">
      <PortraitMedal :character="character" tight class="medal" />
      <h2 class="poster">{{ title }}</h2>
    </div>
    <slot />
    <p v-if="problem" class="problem" role="alert">
      <UiIcon name="warning" />
      {{ t(`desktop.problem.${problem}`) }}
    </p>
  </PaperTicket>
</template>

<style scoped>
.launcher-poster {
  --notch: 0.8em;
  --edge: 3px;
  display: flex;
  flex-direction: column;
  gap: 0.65em;
  min-width: 0;
  padding: 0.8em 1.4em 1.3em;
}

.heading {
  display: flex;
  align-items: flex-end;
  gap: 0.7em;
  padding-bottom: 0.45em;
  border-bottom: 4px double var(--ink);
}

.medal {
  width: 4.8em;
  margin-top: -2.1em;
}

h2 {
  font-size: 2.4em;
  line-height: 1.1;
}

.problem {
  display: flex;
  align-items: center;
  gap: 0.5em;
  padding: 0.4em 0.6em;
  border-radius: 0.4em;
  background: var(--target);
  color: var(--cream);
  line-height: 1.15;
}
</style>
