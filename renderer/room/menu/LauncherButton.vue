<script setup lang="ts">
import { t } from '../../i18n'
import { backToLauncher } from '../../launch'
import ActionButton from '../../ui/ActionButton.vue'
</script>

<template>
  <ActionButton v-if="backToLauncher" tone="plum" icon="left" small @click="backToLauncher">
    {{ t('room.launcher') }}
  </ActionButton>
</template>
