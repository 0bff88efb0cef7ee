<script setup lang="ts">
import type { SavedTable } from '@shared/launcher'
import { computed, ref } from 'vue'
import { SAMPLES } from '../art/set-art'
import { t } from '../i18n'
import ActionButton from '../ui/ActionButton.vue'
import ModalSheet from '../ui/ModalSheet.vue'
import LauncherPoster from './LauncherPoster.vue'
import SavedGame from './SavedGame.vue'
import { useLauncher } from './store'

const { saved } = defineProps<{ saved: SavedTable }>()

const launcher = useLauncher()
const confirming = ref(false)
const resumable = computed(() => (saved.kind === 'saved' && saved.players.length > 0 ? saved : undefined))

function newTable(): void {
  confirming.value = !confirming.value && resumable.value?.playing === true
  if (!confirming.value) void launcher.host()
}
</script>

<template>
  <LauncherPoster :title="t('desktop.host.title')" :character="SAMPLES.host" :problem="launcher.hostProblem">
    <template v-if="resumable">
      <SavedGame :saved="resumable" class="lead" />
      <ActionButton class="main" icon="play" @click="launcher.resume">{{ t('desktop.saved.resume') }}</ActionButton>
      <div class="pair">
        <ActionButton tone="paper" @click="newTable">{{ t('desktop.host.startNew') }}</ActionButton>
        <ActionButton tone="paper" @click="launcher.practise">{{ t('desktop.host.practice') }}</ActionButton>
      </div>
    </template>
    <template v-else>
      <p v-if="saved.kind === 'newer' || saved.kind === 'lost'" class="lead warning" role="status">
        {{ t(`desktop.saved.${saved.kind}`) }}
      </p>
      <p v-else-if="saved.kind === 'unreadable'" class="lead warning unreadable" role="status" tabindex="0">
        {{ t('desktop.saved.unreadable', { code: saved.code }) }}
        <code>{{ saved.path }}</code>
      </p>
      <p v-else class="lead pitch">{{ t('desktop.host.lead') }}</p>
      <!-- A new table would replace the game, once its save can be read again. -->
      <ActionButton v-if="saved.kind === 'unreadable'" class="main" icon="play" @click="launcher.resume">
        {{ t('desktop.saved.retry') }}
      </ActionButton>
      <ActionButton v-else class="main" icon="qr" @click="newTable">{{ t('desktop.host.start') }}</ActionButton>
      <ActionButton tone="paper" icon="bot" @click="launcher.practise">
        {{ t('desktop.host.practice') }}
        <small>{{ t('desktop.host.practiceLead') }}</small>
      </ActionButton>
    </template>

    <ModalSheet v-if="confirming" :title="t('desktop.saved.replaceTitle')" @close="confirming = false">
      <p>{{ t('desktop.saved.replaceDetail') }}</p>
      <template #footer>
        <ActionButton tone="paper" @click="confirming = false">{{ t('desktop.saved.keep') }}</ActionButton>
        <ActionButton tone="danger" @click="newTable">{{ t('desktop.host.startNew') }}</ActionButton>
      </template>
    </ModalSheet>
  </LauncherPoster>
</template>

<style scoped>
.lead {
  flex: 1;
  min-height: 0;
  align-content: center;
  overflow: hidden;
}

.pitch,
.warning {
  display: grid;
  text-align: center;
}

.pitch {
  color: var(--soft);
  font-size: 1.25em;
}

.warning {
  color: var(--target);
}

.unreadable {
  align-content: safe center;
  overflow-y: auto;
  line-height: 1.15;
}

code {
  color: var(--ink);
  font: inherit;
  overflow-wrap: anywhere;
  user-select: all;
}

.main {
  font-size: 1.35em;
}

.pair {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.65em;
}

small {
  color: var(--soft);
  font: 600 1em var(--font-text);
}
</style>
