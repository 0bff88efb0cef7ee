<script setup lang="ts">
import type { Settings } from '@shared/protocol'
import { bringsBack } from '@shared/sets/facts'
import { t } from '../../i18n'
import { useConnection } from '../../stores/connection'
import SwitchRow from '../controls/SwitchRow.vue'

defineProps<{ settings: Settings }>()

const { send } = useConnection()
</script>

<template>
  <SwitchRow
    :label="t('predict.open.setting')"
    :help="t(bringsBack(settings) ? 'predict.open.ruledOut' : 'predict.open.help')"
    :on="settings.openHands"
    :disabled="bringsBack(settings)"
    @switch="send({ type: 'settings', settings: { openHands: $event } })"
  />
</template>
