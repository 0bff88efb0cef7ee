<script setup lang="ts">
import type { RoomView } from '@shared/protocol'
import { BENCH_RULES } from '@shared/protocol/house-rules'
import { t } from '../../i18n'
import ChoiceRow from '../controls/ChoiceRow.vue'
import { useSettings } from '../settings/use-settings'

const { room } = defineProps<{ room: RoomView }>()

const { settings, change } = useSettings(() => room)
</script>

<template>
  <ChoiceRow
    :label="t('house.bench.rule')"
    :help="t(`house.bench.${settings.bench}.meaning`)"
    :choices="BENCH_RULES.map((value) => ({ value, label: t(`house.bench.${value}.name`) }))"
    :value="settings.bench"
    @choose="change({ bench: $event })"
  />
</template>
