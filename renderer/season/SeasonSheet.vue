<script setup lang="ts">
import type { SeasonPage } from '@shared/protocol'
import type { NameChange } from '@shared/season'
import { SEASON_FILE_NAME } from '@shared/season/csv'
import { computed, ref } from 'vue'
import SaveLink from '../evening/SaveLink.vue'
import { t } from '../i18n'
import ActionButton from '../ui/ActionButton.vue'
import ModalSheet from '../ui/ModalSheet.vue'
import { PAGE_SIZE } from './chart'
import MergeNames from './MergeNames.vue'
import SeasonPicture from './SeasonPicture.vue'
import type { SeasonSource } from './source'
import { useReport } from './use-report'
import { summaryText } from './words'

const { source } = defineProps<{ source: SeasonSource }>()
const page = defineModel<SeasonPage>({ default: (): SeasonPage => ({ picture: 'standings' }) })
defineEmits<{ close: [] }>()

const TABS = ['standings', 'ratings', 'names'] as const

const { report, hasFailed, refresh } = useReport(source.report)
const isMerging = ref(false)
const isChanging = ref(false)
const refusal = ref('')

const tab = computed(() => (isMerging.value ? 'names' : page.value.picture))
const from = computed(() => (page.value.picture === 'standings' && page.value.from) || 0)
const count = computed(() => report.value?.people.length ?? 0)
const complaint = computed(() => {
  if (hasFailed.value) return t('season.failed')
  return report.value?.namesUnreadable ? t('season.refusal.names-unreadable') : refusal.value
})

function openTab(name: (typeof TABS)[number]): void {
  refusal.value = ''
  isMerging.value = name === 'names'
  page.value = { picture: name === 'names' ? 'standings' : name }
}

const turn = (by: number) => (page.value = { picture: 'standings', from: from.value + by * PAGE_SIZE })

async function changeNames(change: NameChange): Promise<void> {
  if (isChanging.value) return
  isChanging.value = true
  refusal.value = await source.changeNames(change).then(
    (code) => (code ? t(`season.refusal.${code}`) : ''),
    () => t('season.failed'),
  )
  await refresh()
  isChanging.value = false
}
</script>

<template>
  <ModalSheet
    class="season-sheet"
    :title="t('season.title')"
    wide
    :aria-busy="!report && !hasFailed"
    @close="$emit('close')"
  >
    <template #tools>
      <nav>
        <ActionButton
          v-for="name in TABS"
          :key="name"
          :tone="tab === name ? 'paper' : 'plum'"
          :aria-pressed="tab === name"
          small
          harmless
          @click="openTab(name)"
        >
          {{ t(`season.tab.${name}`) }}
        </ActionButton>
      </nav>
      <p v-if="complaint" class="complaint" role="alert">{{ complaint }}</p>
    </template>
    <div v-if="report" :key="tab" class="body">
      <MergeNames v-if="isMerging" :season="report" @change="changeNames" />
      <SeasonPicture v-else :season="report" :page selectable @open="page = { picture: 'person', name: $event }" />
      <nav v-if="tab === 'standings' && count > PAGE_SIZE">
        <ActionButton
          tone="plum"
          icon="left"
          :label="t('guide.lesson.back')"
          :disabled="from === 0"
          harmless
          @click="turn(-1)"
        />
        <ActionButton
          tone="plum"
          icon="right"
          :label="t('guide.lesson.next')"
          :disabled="from + PAGE_SIZE >= count"
          harmless
          @click="turn(1)"
        />
      </nav>
      <p class="note">
        {{ summaryText(report)
        }}<template v-if="report.skipped"><br />{{ t('season.skipped', { count: report.skipped }) }}</template>
      </p>
    </div>
    <template #footer>
      <slot />
      <SaveLink
        v-if="report?.download && count > 0"
        :href="report.download"
        :download="SEASON_FILE_NAME"
        :label="t('season.csv')"
      />
    </template>
  </ModalSheet>
</template>

<style scoped>
/* One height for every page, so that the tabs stay under the finger. */
.season-sheet {
  height: var(--screen-height);
}
nav {
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  gap: 8px;
}
nav > * {
  width: 100%;
}
.body {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 14px;
  font-size: clamp(15px, 1.3vw, 17px);
}
.note {
  color: var(--haze);
  text-align: center;
}
.complaint {
  padding-top: 10px;
  color: var(--alarm);
  overflow-wrap: anywhere;
}
</style>
