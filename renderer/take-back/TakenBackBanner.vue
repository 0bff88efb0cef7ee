<script setup lang="ts">
import { t } from '../i18n'
import StatusBanner from '../room/status/StatusBanner.vue'
import { useTakenBack } from './notice'

const notice = useTakenBack()
</script>

<template>
  <StatusBanner v-if="notice" icon="undo" :text="t('undo.notice', notice)" />
</template>
