<script setup lang="ts">
import type { ReplayProblem } from '@shared/evening'
import { t } from '../../i18n'
import { openSheet } from '../../room/menu/sheet'
import { useConnection } from '../../stores/connection'
import { useSession } from '../../stores/session'
import ActionButton from '../../ui/ActionButton.vue'
import HistorySheet from './HistorySheet.vue'
import type { HistorySource } from './source'

defineEmits<{ close: [] }>()

/** The host's answer for a file that it cannot open, with the problem as its body. */
const UNUSABLE = 422

const { send } = useConnection()
const session = useSession()

async function ask(path: string, request?: Parameters<typeof fetch>[1]): Promise<Response> {
  const headers = { Authorization: `Bearer ${session.room?.host?.key}` }
  const response = await fetch(`/replays${path}`, { ...request, headers })
  if (!response.ok && response.status !== UNUSABLE) throw new Error(`The host answered ${response.status}`)
  return response
}

const source: HistorySource = {
  page: async (from) => (await ask(`?from=${from}`)).json(),
  remove: (id) => ask(`/${id}`, { method: 'DELETE' }),
  async show(game, show) {
    if (await send({ type: 'screen', game, show }, { quiet: true })) throw new Error('The host refused')
    return void openSheet('remote')
  },
  async showFile(body): Promise<ReplayProblem | undefined> {
    const response = await ask('', { method: 'POST', body })
    return response.ok ? void openSheet('remote') : response.json()
  },
}
</script>

<template>
  <HistorySheet :source @close="$emit('close')">
    <ActionButton icon="users" small @click="openSheet('season')">{{ t('season.title') }}</ActionButton>
  </HistorySheet>
</template>
