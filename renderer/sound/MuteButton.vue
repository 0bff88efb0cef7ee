<script setup lang="ts">
import { t } from '../i18n'
import ActionButton from '../ui/ActionButton.vue'
import { muted } from './level'
</script>

<template>
  <ActionButton
    tone="plum"
    :icon="muted ? 'sound-off' : 'sound-on'"
    :label="t('table.mute')"
    :aria-pressed="muted"
    @click="muted = !muted"
  />
</template>
