<script setup lang="ts">
import type { RoomView } from '@shared/protocol'
import { FIRST_SET, SET_IDS, VARIANT_IDS } from '@shared/sets/facts'
import { setMeaning, setName, sourceMeaning, sourceName } from '../../ui/names'
import SwitchRow from '../controls/SwitchRow.vue'
import { toggled, useSettings } from './use-settings'

const { room } = defineProps<{ room: RoomView }>()

const EXPANSIONS = SET_IDS.filter((set) => set !== FIRST_SET)

const { settings, change } = useSettings(() => room)
</script>

<template>
  <SwitchRow
    v-for="set in EXPANSIONS"
    :key="set"
    :label="setName(set)"
    :help="setMeaning(set)"
    :on="settings.sets.includes(set)"
    @switch="change({ sets: toggled(settings.sets, set, $event) })"
  />
  <SwitchRow
    v-for="variant in VARIANT_IDS"
    :key="variant"
    :label="sourceName(variant)"
    :help="sourceMeaning(variant)"
    :on="settings.variants.includes(variant)"
    @switch="change({ variants: toggled(settings.variants, variant, $event) })"
  />
</template>
