<script setup lang="ts">
import { ref } from 'vue'
import { t } from '../../i18n'
import ActionButton from '../../ui/ActionButton.vue'
import { fetchRecord } from '../open-record'
import { saveReplay } from '../save-replay'

const { game } = defineProps<{ game: string }>()

const hasFailed = ref(false)

async function save(): Promise<void> {
  const record = await fetchRecord(game)
  hasFailed.value = !record
  if (record) saveReplay(record)
}
</script>

<template>
  <ActionButton tone="plum" icon="download" small @click="save">{{ t('evening.history.save') }}</ActionButton>
  <p v-if="hasFailed" role="alert">{{ t('evening.history.failed') }}</p>
</template>
