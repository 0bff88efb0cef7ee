<script setup lang="ts">
import { OPTION_VALUES, type TableOptions } from '@shared/engine/public'
import type { RoomView, Settings } from '@shared/protocol'
import { FIRST_SET, SETS } from '@shared/sets/facts'
import BotSettings from '../../company/BotSettings.vue'
import { t } from '../../i18n'
import { useConnection } from '../../stores/connection'
import { optionName, optionValueMeaning, optionValueName, setMeaning, setName } from '../../ui/names'
import ChoiceRow from '../controls/ChoiceRow.vue'
import ControlStack from '../controls/ControlStack.vue'
import SwitchRow from '../controls/SwitchRow.vue'
import OpenHandsRow from './OpenHandsRow.vue'

/** `midGame` leaves out the cards and rules, which are fixed by the deal. */
const { room } = defineProps<{ room: RoomView; midGame?: boolean }>()

const EXPANSIONS = Object.keys(SETS).filter((set) => set !== FIRST_SET)
const OPTIONS = Object.keys(OPTION_VALUES) as (keyof TableOptions)[]
const TIMERS = { turnSeconds: [0, 30, 60, 90, 120], answerSeconds: [0, 10, 20, 30, 60] }

const { send } = useConnection()
const change = (settings: Partial<Settings>) => send({ type: 'settings', settings })

function switchSet(set: string, on: boolean): void {
  const others = room.settings.sets.filter((other) => other !== set)
  void change({ sets: on ? [...others, set] : others })
}

const optionChoices = (name: keyof TableOptions) =>
  OPTION_VALUES[name].map((value) => ({ value, label: optionValueName(name, value) }))
const timerChoice = (seconds: number) => ({
  value: seconds,
  label: seconds ? t('room.settings.seconds', { seconds }) : t('room.settings.off'),
})
</script>

<template>
  <ControlStack>
    <template v-if="!midGame">
      <SwitchRow
        v-for="set in EXPANSIONS"
        :key="set"
        :label="setName(set)"
        :help="setMeaning(set)"
        :on="room.settings.sets.includes(set)"
        @switch="switchSet(set, $event)"
      />
    </template>
    <SwitchRow
      :label="t('room.settings.hints')"
      :help="t('room.settings.hintsHelp')"
      :on="room.settings.hints"
      @switch="change({ hints: $event })"
    />
    <SwitchRow
      :label="t('evening.react.setting')"
      :help="t('evening.react.settingHelp')"
      :on="room.settings.reactions"
      @switch="change({ reactions: $event })"
    />
    <BotSettings :settings="room.settings" />
    <SwitchRow
      :label="t('room.settings.lock')"
      :help="t('room.settings.lockHelp')"
      :on="room.locked"
      @switch="send({ type: 'lock', on: $event })"
    />
    <ChoiceRow
      v-for="(steps, timer) in TIMERS"
      :key="timer"
      :label="t(`room.settings.${timer}`)"
      :help="room.settings[timer] ? t('room.settings.timerHelp') : undefined"
      :choices="steps.map(timerChoice)"
      :value="room.settings[timer]"
      @choose="change({ [timer]: $event })"
    />
    <template v-if="!midGame">
      <ChoiceRow
        v-for="name in OPTIONS"
        :key="name"
        :label="optionName(name)"
        :help="optionValueMeaning(name, room.settings[name])"
        :choices="optionChoices(name)"
        :value="room.settings[name]"
        @choose="change({ [name]: $event })"
      />
      <OpenHandsRow :settings="room.settings" />
    </template>
  </ControlStack>
</template>
