<script setup lang="ts">
import type { RoomView, Settings } from '@shared/protocol'
import { withoutAbsentees } from '@shared/protocol/house-rules'
import { computed, shallowRef } from 'vue'
import { t } from '../../i18n'
import ActionButton from '../../ui/ActionButton.vue'
import ChoiceRow from '../controls/ChoiceRow.vue'
import { everyone } from '../people/next-game'
import { PRESET_NAMES, presetOf, presetPart, PRESETS, type Preset } from './presets'
import { useSettings } from './use-settings'

const { room } = defineProps<{ room: RoomView }>()

const { settings, change } = useSettings(() => room)
const preset = computed(() => presetOf(settings.value))

/** One tap on a preset must not cost a table the rules that it has built up. */
const replaced = shallowRef<Partial<Settings>>()

function choose(name: Preset): void {
  if (!preset.value) replaced.value = presetPart(settings.value)
  void change(PRESETS[name])
}

function restore({ house = {}, ...others }: Partial<Settings>): void {
  const people = everyone(room).flatMap(({ id, left }) => (left ? [] : id))
  void change({ ...others, house: withoutAbsentees(house, people) })
}
</script>

<template>
  <ChoiceRow
    :label="t('house.preset.title')"
    :help="t(`house.preset.${preset ?? 'own'}.meaning`)"
    :choices="PRESET_NAMES.map((value) => ({ value, label: t(`house.preset.${value}.name`) }))"
    :value="preset"
    @choose="choose"
  />
  <ActionButton v-if="preset && replaced" tone="plum" icon="undo" small @click="restore(replaced)">
    {{ t('house.preset.restore') }}
  </ActionButton>
</template>
