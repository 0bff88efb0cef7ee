<script setup lang="ts">
import type { Settings } from '@shared/protocol'
import { PACES } from '@shared/protocol/room'
import { t } from '../i18n'
import ChoiceRow from '../room/controls/ChoiceRow.vue'
import SwitchRow from '../room/controls/SwitchRow.vue'
import { useConnection } from '../stores/connection'

defineProps<{ settings: Settings }>()

const { send } = useConnection()
const change = (settings: Partial<Settings>) => send({ type: 'settings', settings })
</script>

<template>
  <ChoiceRow
    :label="t('company.pace.setting')"
    :choices="PACES.map((value) => ({ value, label: t(`company.pace.${value}`) }))"
    :value="settings.pace"
    @choose="change({ pace: $event })"
  />
  <SwitchRow
    :label="t('company.banter.setting')"
    :help="t('company.banter.help')"
    :on="settings.banter"
    @switch="change({ banter: $event })"
  />
</template>
