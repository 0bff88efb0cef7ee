<script setup lang="ts">
import type { NameChange, Season } from '@shared/season'
import { computed, reactive, watch } from 'vue'
import { language, t } from '../i18n'
import { isolate } from '../story/isolate'
import ActionButton from '../ui/ActionButton.vue'

const { season } = defineProps<{ season: Season }>()
defineEmits<{ change: [change: NameChange] }>()

const chosen = reactive({ from: '', into: '' })
const names = computed(() => season.people.map(({ name }) => name).sort((a, b) => a.localeCompare(b, language.value)))

watch(
  () => season.merges.length,
  () => Object.assign(chosen, { from: '', into: '' }),
)
</script>

<template>
  <div class="merge-names">
    <p>{{ t('season.names.lead') }}</p>
    <div class="form">
      <label v-for="side in ['from', 'into'] as const" :key="side">
        {{ t(`season.names.${side}`) }}
        <select v-model="chosen[side]" class="field">
          <option v-for="name in names" :key="name" :value="name">{{ name }}</option>
        </select>
      </label>
      <ActionButton small :disabled="!chosen.from || !chosen.into" @click="$emit('change', { merge: { ...chosen } })">
        {{ t('season.names.merge') }}
      </ActionButton>
    </div>
    <ul>
      <!-- The rows are made anew when one goes, so that a second tap cannot undo the next. -->
      <li v-for="{ from, into } in season.merges" :key="`${from} ${season.merges.length}`">
        <span>{{ t('season.names.merged', { from: isolate(from), into: isolate(into) }) }}</span>
        <ActionButton tone="plum" icon="undo" small @click="$emit('change', { split: from })">
          {{ t('season.names.undo') }}
        </ActionButton>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.merge-names,
ul {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 14px;
}
.form {
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  gap: 10px;
}
.form > * {
  flex: 1 1 11em;
  min-width: 0;
}
label {
  color: var(--gold);
}
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 10px;
  padding-top: 12px;
  border-top: 2px dashed var(--wine);
  overflow-wrap: anywhere;
}
</style>
