<script setup lang="ts">
import type { SeasonPage } from '@shared/protocol'
import { computed, shallowRef, watch } from 'vue'
import { t } from '../i18n'
import { useConnection } from '../stores/connection'
import { useSession } from '../stores/session'
import ActionButton from '../ui/ActionButton.vue'
import SeasonSheet from './SeasonSheet.vue'
import type { SeasonSource } from './source'
import { fetchFromHost } from './use-report'

defineEmits<{ close: [] }>()

const session = useSession()
const { send } = useConnection()

const onTv = computed(() => session.evening.season)
const page = shallowRef<SeasonPage>(onTv.value?.page ?? { picture: 'standings' })
const show = (page: SeasonPage | null) => send({ type: 'show-season', page })

// The TV follows what the host looks at.
watch(page, () => onTv.value && show(page.value))

const headers = () => ({ Authorization: `Bearer ${session.room?.host?.key}` })
const source: SeasonSource = {
  report: () => fetchFromHost(headers()),
  async changeNames(change) {
    const response = await fetch('/season', { method: 'POST', headers: headers(), body: JSON.stringify(change) })
    return response.ok ? undefined : (await response.json()).refusal
  },
}
</script>

<template>
  <SeasonSheet v-model="page" :source @close="$emit('close')">
    <ActionButton :tone="onTv ? 'paper' : 'gold'" icon="tv" small @click="show(onTv ? null : page)">
      {{ t(onTv ? 'season.offTv' : 'season.onTv') }}
    </ActionButton>
  </SeasonSheet>
</template>
