<script setup lang="ts">
import type { HistoryEntry, HistoryPage, ReplayProblem } from '@shared/evening'
import { ref, shallowRef, useTemplateRef } from 'vue'
import { t } from '../../i18n'
import ConfirmSheet from '../../room/menu/ConfirmSheet.vue'
import ActionButton from '../../ui/ActionButton.vue'
import ModalSheet from '../../ui/ModalSheet.vue'
import { dateText, problemText } from '../words'
import HistoryRow from './HistoryRow.vue'
import { showFile, type HistorySource } from './source'

const { source } = defineProps<{ source: HistorySource }>()
defineEmits<{ close: [] }>()

const list = shallowRef<HistoryPage>()
const toDelete = shallowRef<HistoryEntry>()
const complaint = ref('')
const isBusy = ref(false)
const picker = useTemplateRef('picker')

/** One thing at a time, with whatever goes wrong put into words. */
async function attempt(action: () => Promise<ReplayProblem | undefined | void>): Promise<void> {
  if (isBusy.value) return
  isBusy.value = true
  complaint.value = ''
  complaint.value = await action().then(
    (problem) => (problem ? problemText(problem) : ''),
    () => t('evening.history.failed'),
  )
  isBusy.value = false
}

async function loadMore(): Promise<void> {
  const known = list.value?.entries ?? []
  const { total, entries } = await source.page(known.length)
  list.value = { total, entries: [...known, ...entries] }
}

async function remove(): Promise<void> {
  const [entry, page] = [toDelete.value, list.value]
  toDelete.value = undefined
  if (!entry || !page) return
  await source.remove(entry.id)
  list.value = { total: page.total - 1, entries: page.entries.filter((other) => other !== entry) }
}

async function openFile({ target }: Event): Promise<void> {
  const input = target as HTMLInputElement
  const file = input.files?.[0]
  if (file) await attempt(() => showFile(source, file))
  // Otherwise choosing the same file again, once it is mended, would not count as a change.
  input.value = ''
}

void attempt(loadMore)
</script>

<template>
  <ModalSheet :title="t('evening.history.title')" wide :aria-busy="isBusy" @close="$emit('close')">
    <template v-if="complaint" #tools>
      <p class="complaint" role="alert">{{ complaint }}</p>
    </template>
    <p v-if="list?.total === 0" class="empty">{{ t('evening.history.empty') }}</p>
    <div v-else-if="list" class="games">
      <HistoryRow
        v-for="entry in list.entries"
        :key="entry.id"
        :entry
        @show="attempt(() => source.show(entry.id, $event))"
        @save="attempt(async () => source.save?.(entry.id))"
        @remove="toDelete = entry"
      />
      <ActionButton v-if="list.entries.length < list.total" tone="plum" icon="down" small @click="attempt(loadMore)">
        {{ t('evening.history.more', { count: list.total - list.entries.length }) }}
      </ActionButton>
    </div>
    <template #footer>
      <slot />
      <ActionButton tone="paper" icon="upload" small @click="picker?.click()">
        {{ t('evening.history.open') }}
      </ActionButton>
      <input ref="picker" type="file" hidden @change="openFile" />
    </template>
  </ModalSheet>
  <ConfirmSheet
    v-if="toDelete"
    :action="t('evening.history.remove')"
    :text="t('evening.history.removeAsk', { date: dateText(toDelete.startedAt) })"
    @confirm="attempt(remove)"
    @close="toDelete = undefined"
  />
</template>

<style scoped>
.games {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;
}
.empty {
  padding: 36px 0;
  color: var(--haze);
  text-align: center;
}
.complaint {
  color: var(--alarm);
  overflow-wrap: anywhere;
}
</style>
