<script setup lang="ts">
import { defineAsyncComponent, shallowRef } from 'vue'
import { t } from '../i18n'
import ActionButton from '../ui/ActionButton.vue'
import LanguagePicker from '../ui/LanguagePicker.vue'
import { bridge } from './store'

defineProps<{ version: string }>()

/** Each opens over the launcher, and emits `close`. */
const SHEETS = [
  { label: 'desktop.howToPlay', icon: 'hint', view: defineAsyncComponent(() => import('../learn/HowToPlay.vue')) },
  { label: 'desktop.reference', icon: 'book', view: defineAsyncComponent(() => import('../learn/ReferenceSheet.vue')) },
  {
    label: 'evening.history.title',
    icon: 'trophy',
    view: defineAsyncComponent(() => import('../evening/history/LauncherHistory.vue')),
  },
  { label: 'season.title', icon: 'users', view: defineAsyncComponent(() => import('../season/LauncherSeason.vue')) },
] as const

const open = shallowRef<(typeof SHEETS)[number]>()
</script>

<template>
  <footer>
    <ActionButton v-for="sheet in SHEETS" :key="sheet.label" tone="ghost" :icon="sheet.icon" @click="open = sheet">
      {{ t(sheet.label) }}
    </ActionButton>
    <ActionButton class="about" tone="ghost" icon="info" @click="bridge.about()">
      {{ t('desktop.about') }}
      <span class="version">{{ version }}</span>
    </ActionButton>
    <LanguagePicker />
    <component :is="open.view" v-if="open" @close="open = undefined" />
  </footer>
</template>

<style scoped>
footer {
  display: flex;
  align-items: center;
  gap: 0.5em;
  padding: 0.4em 1.4em 0.8em;
}

.about {
  margin-left: auto;
}

.version {
  color: var(--haze);
}

@media (max-width: 860px) {
  footer {
    gap: 0;
  }

  footer > button :deep(.button-icon) {
    display: none;
  }
}
</style>
