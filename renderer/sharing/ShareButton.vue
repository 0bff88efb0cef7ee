<script setup lang="ts">
import { t } from '../i18n'
import { openSheet } from '../room/menu/sheet'
import ActionButton from '../ui/ActionButton.vue'
</script>

<template>
  <ActionButton tone="plum" icon="users" small @click="openSheet('device')">{{ t('share.title') }}</ActionButton>
</template>
