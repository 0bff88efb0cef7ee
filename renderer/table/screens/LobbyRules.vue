<script setup lang="ts">
import { DEFAULT_OPTIONS, type TableOptions } from '@shared/engine/public'
import type { RoomView } from '@shared/protocol'
import { computed } from 'vue'
import { t } from '../../i18n'
import RoleTally from '../../room/lobby/RoleTally.vue'
import { optionName, optionValueName, setName } from '../../ui/names'
import ShrinkToFit from '../ShrinkToFit.vue'

const props = defineProps<{ room: RoomView }>()

const OPTIONS = Object.keys(DEFAULT_OPTIONS) as (keyof TableOptions)[]

const rules = computed(() => {
  const { settings } = props.room
  const { sets, turnSeconds, answerSeconds, hints } = settings
  const changed = OPTIONS.filter((option) => settings[option] !== DEFAULT_OPTIONS[option])
  return [
    sets.map(setName).join(' + '),
    ...changed.map((option) =>
      t('table.option', { name: optionName(option), value: optionValueName(option, settings[option]) }),
    ),
    turnSeconds > 0 && t('table.turnSeconds', { seconds: turnSeconds }),
    answerSeconds > 0 && t('table.answerSeconds', { seconds: answerSeconds }),
    !hints && t('table.noHints'),
  ].filter(Boolean)
})
</script>

<template>
  <section class="rules">
    <ShrinkToFit v-if="room.roles.length" :width="1120" align="center">
      <RoleTally class="tally slab" :room="room" />
    </ShrinkToFit>
    <ul class="options">
      <li v-for="(rule, index) in rules" :key="index">{{ rule }}</li>
    </ul>
  </section>
</template>

<style scoped>
.rules {
  display: grid;
  align-content: center;
  gap: 6px;
  flex: none;
  height: 150px;
  text-align: center;
}
.tally {
  font-size: 36px;
}
.options {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0 34px;
  color: var(--haze);
  font-size: var(--tv-min);
}
.options li::before {
  content: '•';
  margin-right: 8px;
  color: var(--gold);
}
</style>
