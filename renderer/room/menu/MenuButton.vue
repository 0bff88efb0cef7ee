<script setup lang="ts">
import { t } from '../../i18n'
import ActionButton from '../../ui/ActionButton.vue'
import { openSheet } from './sheet'
</script>

<template>
  <ActionButton
    tone="plum"
    icon="menu"
    :label="t('room.menu.title')"
    aria-haspopup="dialog"
    small
    @click="openSheet('menu')"
  />
</template>
