<script setup lang="ts">
import type { HostView } from '@shared/protocol'
import { computed } from 'vue'
import { t } from '../../i18n'
import { useConnection } from '../../stores/connection'
import ChoiceRow from '../controls/ChoiceRow.vue'

const { host } = defineProps<{ host: HostView; joinUrl?: string }>()

const { send } = useConnection()

const choices = computed(() =>
  host.addresses.map(({ address, adapter }) => ({ value: address, label: `${address} · ${adapter}` })),
)
const addressOf = (url?: string) => url && new URL(url).hostname.replace(/[[\]]/g, '')
</script>

<template>
  <ChoiceRow
    v-if="choices.length > 1"
    :label="t('room.help.address')"
    :help="t('room.help.addressHelp')"
    :choices
    :value="addressOf(joinUrl)"
    stacked
    @choose="(address) => send({ type: 'set-address', address })"
  />
</template>
