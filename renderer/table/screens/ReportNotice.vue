<script setup lang="ts">
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import { isolate } from '../../story/isolate'
import { sourceName } from '../../ui/names'
import PaperTicket from '../../ui/PaperTicket.vue'
import TimerRing from '../../ui/TimerRing.vue'

// It takes the log's corner, because play goes on in the middle.

defineProps<{ width: number; paused?: boolean }>()

const session = useSession()
const nameOf = (seat: number) => isolate(session.nameOf(seat))
</script>

<template>
  <PaperTicket
    v-if="session.game?.report"
    class="report"
    tone="target"
    :style="{ width: `${width}px` }"
    role="status"
    data-overlaps
  >
    <TimerRing
      class="ring"
      :remaining-ms="session.game.report.remainingMs"
      :total-ms="session.game.report.totalMs"
      :paused
    />
    {{
      t('prompt.report.open', {
        source: sourceName(session.game.report.source),
        by: nameOf(session.game.report.by),
        name: nameOf(session.game.report.seat),
        votes: session.game.report.votes.length,
        needed: session.game.report.needed,
      })
    }}
  </PaperTicket>
</template>

<style scoped>
.report {
  position: absolute;
  bottom: 20px;
  left: 24px;
  z-index: 4;
  display: flex;
  align-items: center;
  gap: 0.5em;
  min-height: 150px;
  padding: 0.4em 0.6em;
  font-size: 30px;
  font-weight: 700;
  line-height: 1.1;
  overflow-wrap: anywhere;
}

.ring {
  flex: none;
  width: 2.8em;
}
</style>
