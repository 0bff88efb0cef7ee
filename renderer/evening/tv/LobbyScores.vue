<script setup lang="ts">
import type { Scoreboard } from '@shared/evening'
import type { PersonView } from '@shared/protocol'
import { t } from '../../i18n'
import { statusText } from '../../room/people/status-text'
import FitText from '../../ui/FitText.vue'
import ScoreTable from '../recap/ScoreTable.vue'

const { seats } = defineProps<{ scores: Scoreboard; seats: PersonView[] }>()

function statusOf(id: string): string {
  const person = seats.find((person) => person.id === id)
  return person ? statusText(person) : t('evening.scores.absent')
}
</script>

<template>
  <ScoreTable v-slot="{ id }" class="lobby-scores" :scores :people="seats">
    <FitText class="status" :text="statusOf(id)" />
  </ScoreTable>
</template>

<style scoped>
.lobby-scores {
  flex: 1;
  margin: -14px 0 44px;
}
.status {
  width: 130px;
  color: var(--soft);
  font-size: var(--tv-min);
}
</style>
