<script setup lang="ts">
import type { RoomView, Settings } from '@shared/protocol'
import BotSettings from '../../company/BotSettings.vue'
import { t } from '../../i18n'
import { useConnection } from '../../stores/connection'
import ChoiceRow from '../controls/ChoiceRow.vue'
import SwitchRow from '../controls/SwitchRow.vue'
import BenchRule from '../people/BenchRule.vue'

/** The settings that can change in the middle of a game. */
defineProps<{ room: RoomView }>()

const TIMERS = { turnSeconds: [0, 30, 60, 90, 120], answerSeconds: [0, 10, 20, 30, 60] }

const { send } = useConnection()
const change = (settings: Partial<Settings>) => send({ type: 'settings', settings })

const timerChoice = (seconds: number) => ({
  value: seconds,
  label: seconds ? t('room.settings.seconds', { seconds }) : t('room.settings.off'),
})
</script>

<template>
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
  <SwitchRow
    :label="t('undo.setting')"
    :help="t('undo.settingHelp')"
    :on="room.settings.takeBacks"
    @switch="change({ takeBacks: $event })"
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
  <BenchRule :room />
</template>
