<script setup lang="ts">
import type { LauncherState } from '@shared/launcher'
import { DEFAULT_PORT } from '@shared/protocol/limits'
import { computed } from 'vue'
import { SAMPLES } from '../art/set-art'
import { t } from '../i18n'
import ActionButton from '../ui/ActionButton.vue'
import UiIcon from '../ui/UiIcon.vue'
import LauncherPoster from './LauncherPoster.vue'
import NearbyTable from './NearbyTable.vue'
import { useLauncher } from './store'

const { state } = defineProps<{ state: LauncherState }>()

const EXAMPLE = `192.168.1.20:${DEFAULT_PORT}`
const launcher = useLauncher()

const search = computed(() => (state.denied ? 'denied' : state.searching ? 'searching' : 'notSearching'))
</script>

<template>
  <LauncherPoster :title="t('desktop.join.title')" :character="SAMPLES.guest" :problem="launcher.joinProblem">
    <div class="nearby" aria-live="polite">
      <ul v-if="state.tables.length > 0" :aria-label="t('desktop.join.nearby')">
        <li v-for="table in state.tables" :key="table.id">
          <NearbyTable :table="table" @click="launcher.join(table.url)" />
        </li>
      </ul>
      <p v-else class="empty">
        <UiIcon
          v-if="!launcher.joinProblem && !state.unsandboxed"
          :name="search === 'searching' ? 'wifi' : 'offline'"
          class="signal"
          :class="search"
        />
        {{ t(`desktop.join.${search}`) }}
      </p>
    </div>
    <p v-if="state.unsandboxed" class="warning" role="status">{{ t('desktop.join.unsandboxed') }}</p>
    <form @submit.prevent="launcher.joinTyped">
      <label for="address">{{ t('desktop.join.address') }}</label>
      <input
        id="address"
        v-model="launcher.address"
        class="field"
        maxlength="256"
        :placeholder="t('desktop.join.example', { address: EXAMPLE })"
      />
      <ActionButton type="submit" tone="paper" :disabled="!launcher.address.trim() || launcher.busy">
        {{ t('desktop.join.go') }}
      </ActionButton>
    </form>
  </LauncherPoster>
</template>

<style scoped>
.nearby {
  flex: 1;
  min-height: 0;
  margin: 0 -6px;
  padding: 0 6px;
  overflow-y: auto;
  scrollbar-width: thin;
}

ul {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.55em;
  padding: 6px 0;
}

.empty {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 0.3em;
  min-height: 100%;
  color: var(--soft);
  text-align: center;
}

.signal {
  font-size: 2.6em;
}

.searching {
  animation: pulse 1s steps(4) infinite alternate;
}

@keyframes pulse {
  to {
    opacity: 0.3;
  }
}

.warning {
  color: var(--target);
  line-height: 1.15;
}

form {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 0.25em 0.5em;
}

label {
  grid-column: 1 / -1;
  color: var(--soft);
}
</style>
