<script setup lang="ts">
import { totalWins, type Standing } from '@shared/evening'
import { computed } from 'vue'
import { t } from '../../i18n'
import FitText from '../../ui/FitText.vue'
import UiIcon from '../../ui/UiIcon.vue'

const { standing } = defineProps<{ standing: Standing }>()

const MOST_CUPS = 3

const wins = computed(() => totalWins(standing))
</script>

<template>
  <p class="line">
    <UiIcon v-for="cup in wins > MOST_CUPS ? 1 : wins" :key="cup" class="cup" name="trophy" />
    <FitText :text="t('table.lobby.wins', { count: wins })" />
  </p>
  <p v-if="standing.points || standing.predictionPoints" class="line">
    <span v-if="standing.points" role="img" :aria-label="`${t('evening.scores.points')} ${standing.points}`">
      <UiIcon name="eye" /> {{ standing.points }}
    </span>
    <span
      v-if="standing.predictionPoints"
      role="img"
      :aria-label="`${t('predict.title')} ${standing.predictionPoints}`"
    >
      <UiIcon name="target" /> {{ standing.predictionPoints }}
    </span>
  </p>
</template>

<style scoped>
.line {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 4px;
  font-weight: 700;
  font-size: 26px;
  line-height: 30px;
}
[role='img'] {
  margin: 0 8px;
  color: var(--soft);
}
.cup :deep(path) {
  fill: var(--gold);
}
</style>
