<script setup lang="ts">
import type { ReportView } from '@shared/protocol'
import { computed, ref } from 'vue'
import { t } from '../../i18n'
import { useConnection } from '../../stores/connection'
import { useSession } from '../../stores/session'
import { isolate } from '../../story/isolate'
import ActionButton from '../../ui/ActionButton.vue'
import { sourceName } from '../../ui/names'
import StatusBanner from './StatusBanner.vue'

const { report } = defineProps<{ report: ReportView }>()

const session = useSession()
const { send } = useConnection()

const isDismissed = ref(false)
const seat = computed(() => session.view?.me?.seat)
const isAccused = computed(() => seat.value === report.seat)
const mayVote = computed(() => (seat.value === undefined ? session.isHost : !report.votes.includes(seat.value)))

const text = computed(() =>
  t(isAccused.value ? 'prompt.report.accused' : 'prompt.report.open', {
    source: sourceName(report.source),
    by: isolate(session.nameOf(report.by)),
    name: isolate(session.nameOf(report.seat)),
    votes: report.votes.length,
    needed: report.needed,
  }),
)

// Another vote may have carried it a moment sooner, which is no failure.
const confirm = () => send({ type: 'confirm-report', game: session.game?.id ?? '', report: report.id }, { quiet: true })
</script>

<template>
  <StatusBanner v-if="!isDismissed" icon="suspicious" :text>
    <template v-if="session.me" #default>
      <ActionButton tone="plum" small @click="isDismissed = true">
        {{ t(mayVote ? 'prompt.report.no' : 'room.ok') }}
      </ActionButton>
      <ActionButton v-if="mayVote" small @click="confirm">
        {{ t(isAccused ? 'prompt.report.admit' : 'prompt.report.agree') }}
      </ActionButton>
    </template>
  </StatusBanner>
</template>
