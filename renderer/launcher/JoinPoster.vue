<script setup lang="ts">
import { DEFAULT_PORT } from '@shared/protocol/limits'
import type { FoundTable } from '@shared/protocol'
import { t } from '../i18n'
import ActionButton from '../ui/ActionButton.vue'
import UiIcon from '../ui/UiIcon.vue'
import LauncherPoster from './LauncherPoster.vue'
import NearbyTable from './NearbyTable.vue'
import { useLauncher } from './store'

defineProps<{ tables: FoundTable[]; searching: boolean }>()

const EXAMPLE = `192.168.1.20:${DEFAULT_PORT}`
const launcher = useLauncher()
</script>

<template>
  <LauncherPoster :title="t('desktop.join.title')" character="willy-the-kid" :problem="launcher.joinProblem">
    <div class="nearby" aria-live="polite">
      <ul v-if="tables.length > 0" :aria-label="t('desktop.join.nearby')">
        <li v-for="table in tables" :key="table.id">
          <NearbyTable :table="table" @click="launcher.join(table.url)" />
        </li>
      </ul>
      <p v-else class="empty">
        <UiIcon
          v-if="!launcher.joinProblem"
          :name="searching ? 'wifi' : 'offline'"
          class="signal"
          :class="{ searching }"
        />
        {{ t(searching ? 'desktop.join.searching' : 'desktop.join.notSearching') }}
      </p>
    </div>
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
