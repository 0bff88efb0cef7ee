<script setup lang="ts">
import type { SeasonOnTv } from '@shared/protocol'
import { watch } from 'vue'
import PictureFrame from '../evening/recap/PictureFrame.vue'
import { t } from '../i18n'
import { useConnection } from '../stores/connection'
import TvFrame from '../table/TvFrame.vue'
import DuskSky from '../ui/DuskSky.vue'
import SeasonPicture from './SeasonPicture.vue'
import { fetchFromHost, useReport } from './use-report'
import { summaryText } from './words'

const { shown } = defineProps<{ shown: SeasonOnTv }>()

const connection = useConnection()
const { report, hasFailed, refresh } = useReport(fetchFromHost)
watch(() => shown.revision, refresh)
watch([() => connection.status, () => shown.page], () => hasFailed.value && refresh())
</script>

<template>
  <TvFrame :aria-busy="!report && !hasFailed">
    <template #backdrop><DuskSky sun rays /></template>
    <PictureFrame :title="t('season.title')" :note="report ? summaryText(report) : hasFailed ? t('season.failed') : ''">
      <SeasonPicture
        v-if="report"
        :key="JSON.stringify(shown.page)"
        class="picture"
        :class="`page-${shown.page.picture}`"
        :season="report"
        :page="shown.page"
      />
    </PictureFrame>
  </TvFrame>
</template>

<style scoped>
.picture {
  margin-bottom: 30px;
  font-size: 32px;
  animation: appear 0.35s ease-out;
}
.page-standings {
  margin-inline: 200px;
  font-size: 30px;
}
@keyframes appear {
  from {
    transform: translateY(30px);
    opacity: 0;
  }
}
</style>
