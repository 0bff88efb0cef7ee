<script setup lang="ts">
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import { isolate } from '../../story/isolate'
import { sourceName } from '../../ui/names'
import PaperTicket from '../../ui/PaperTicket.vue'
import TimerRing from '../../ui/TimerRing.vue'

defineProps<{ paused?: boolean }>()

const session = useSession()
const nameOf = (seat: number) => isolate(session.nameOf(seat))
</script>

<template>
  <PaperTicket v-if="session.game?.report" class="report" role="status" data-overlaps>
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
  z-index: 30;
  display: flex;
  align-items: center;
  gap: 0.5em;
  width: max-content;
  max-width: 860px;
  padding: 0.4em 0.8em;
  font-size: var(--tv-name);
  font-weight: 700;
  line-height: 1.1;
  overflow-wrap: anywhere;
  transform: translate(-50%, -50%);
}

.ring {
  flex: none;
  width: 2em;
}
</style>
