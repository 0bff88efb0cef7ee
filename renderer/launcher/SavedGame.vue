<script setup lang="ts">
import type { SavedTable } from '@shared/launcher'
import { computed } from 'vue'
import { language, t } from '../i18n'
import FitText from '../ui/FitText.vue'

const { saved } = defineProps<{ saved: Extract<SavedTable, { kind: 'saved' }> }>()

const when = computed(() =>
  new Date(saved.savedAt).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' }),
)
const players = computed(() => new Intl.ListFormat(language.value, { style: 'narrow' }).format(saved.players))
</script>

<template>
  <div class="saved-game">
    <p class="status">
      <strong>{{ t(saved.playing ? 'desktop.saved.game' : 'desktop.saved.lobby') }}</strong>
      <span>{{ when }}</span>
    </p>
    <FitText class="name slab" :text="saved.name" />
    <p class="players" tabindex="0">{{ players }}</p>
  </div>
</template>

<style scoped>
.saved-game {
  display: grid;
  grid-template-rows: auto auto minmax(0, auto);
  gap: 0.1em;
  color: var(--soft);
}

.status {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  column-gap: 1em;
}

strong {
  color: var(--target);
}

.name {
  color: var(--ink);
  font-size: 1.5em;
}

.players {
  overflow-y: auto;
  scrollbar-width: thin;
  overflow-wrap: anywhere;
}
</style>
