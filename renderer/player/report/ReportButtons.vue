<script setup lang="ts">
import type { Seat } from '@shared/engine/public'
import { computed } from 'vue'
import { t } from '../../i18n'
import { useConnection } from '../../stores/connection'
import { useSession } from '../../stores/session'
import ActionButton from '../../ui/ActionButton.vue'
import { sourceName } from '../../ui/names'
import { closeAllSheets } from '../sheets/sheets'

/** Without `only`, it lists everyone who can be reported under the rule that the people judge. */
const { only = undefined } = defineProps<{ only?: Seat }>()

const session = useSession()
const { send } = useConnection()

const seats = computed(() => {
  const { me, judged } = session.view ?? {}
  const isPerson = (seat: Seat) => !session.room?.seats[seat]?.bot && !session.room?.seats[seat]?.covered
  const open = me && session.running && !session.game?.report ? (judged?.seats ?? []) : []
  return open.filter((seat) => seat !== me?.seat && isPerson(seat) && (only ?? seat) === seat)
})

function report(seat: Seat): void {
  closeAllSheets()
  void send({ type: 'report', game: session.game?.id ?? '', seat })
}
</script>

<template>
  <div v-if="seats.length" class="reports">
    <h3 class="slab">{{ t('prompt.report.ask', { source: sourceName(session.view?.judged?.source ?? '') }) }}</h3>
    <ActionButton v-for="seat in seats" :key="seat" tone="danger" small :data-report="seat" @click="report(seat)">
      {{ t('prompt.report.make', { name: session.nameOf(seat) }) }}
    </ActionButton>
  </div>
</template>

<style scoped>
.reports {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(9em, 1fr));
  gap: 0.6em;
  padding: 0.6em 0;
  overflow-wrap: anywhere;
}

h3 {
  grid-column: 1 / -1;
}
</style>
