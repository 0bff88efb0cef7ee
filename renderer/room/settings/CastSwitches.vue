<script setup lang="ts">
import type { RoomView } from '@shared/protocol'
import { CHARACTERS, SET_IDS } from '@shared/sets/facts'
import { computed } from 'vue'
import { t } from '../../i18n'
import { setName } from '../../ui/names'
import SwitchRow from '../controls/SwitchRow.vue'
import { toggled, useSettings } from './use-settings'

const { room } = defineProps<{ room: RoomView }>()

const CASTS = SET_IDS.map((set) => {
  const all = Object.values(CHARACTERS).filter((character) => character.set === set)
  return { set, total: all.length, count: all.filter(({ needsSet }) => !needsSet).length }
}).filter(({ count }) => count > 0)

const { settings, changeHouse } = useSettings(() => room)
const offered = computed(() => CASTS.filter(({ set }) => !settings.value.sets.includes(set)))
</script>

<template>
  <h3 v-if="offered.length > 0">{{ t('house.cast.title') }}</h3>
  <SwitchRow
    v-for="{ set, count, total } in offered"
    :key="set"
    :label="t('house.cast.of', { set: setName(set) })"
    :help="t(count < total ? 'house.cast.some' : 'house.cast.all', { count, total })"
    :on="settings.house.charactersFrom?.includes(set)"
    @switch="changeHouse({ charactersFrom: toggled(settings.house.charactersFrom, set, $event) })"
  />
</template>

<style scoped>
h3 {
  padding-top: 0.3em;
  color: var(--haze);
  font-size: 0.95em;
}
</style>
