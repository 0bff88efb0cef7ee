<script setup lang="ts">
import { seasonCsv } from '@shared/season'
import { bridge } from '../launcher/store'
import SeasonSheet from './SeasonSheet.vue'
import type { SeasonSource } from './source'

defineEmits<{ close: [] }>()

const source: SeasonSource = {
  async report() {
    const report = await bridge.season()
    // There is no host to link to, so the link holds the file.
    const download = `data:text/csv;charset=utf-8,${encodeURIComponent(seasonCsv(report))}`
    return report.pending ? report : { ...report, download }
  },
  changeNames: bridge.changeNames,
}
</script>

<template>
  <SeasonSheet :source @close="$emit('close')" />
</template>
