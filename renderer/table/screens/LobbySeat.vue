<script setup lang="ts">
import type { PersonView } from '@shared/protocol'
import { computed } from 'vue'
import { t } from '../../i18n'
import { statusText, ticketTone } from '../../room/people/status-text'
import FitText from '../../ui/FitText.vue'
import PaperTicket from '../../ui/PaperTicket.vue'
import PortraitMedal from '../../ui/PortraitMedal.vue'
import UiIcon from '../../ui/UiIcon.vue'
import PlayerName from '../PlayerName.vue'
import { attendanceOf } from '../attendance'

/** Without a person the seat is open. */
const props = defineProps<{ person?: PersonView; isNew?: boolean }>()

const attendance = computed(() => props.person && attendanceOf(props.person))

const look = computed(() => {
  const { person, isNew } = props
  if (!person) return { tone: 'plum', note: t('table.friendOrBot') } as const
  if (isNew) return { tone: 'gold', note: t('table.justArrived') } as const
  return { tone: ticketTone(person), note: statusText(person) } as const
})
</script>

<template>
  <li class="seat" :class="{ taken: person }">
    <PortraitMedal class="medal" :stand-in="person?.id" :empty="!person" :ring="isNew ? 'gold' : 'paper'" />
    <PaperTicket class="ticket" :tone="look.tone">
      <PlayerName v-if="person" :name="person.name" :width="230" />
      <FitText v-else class="open slab" :text="t('table.openSeat')" />
      <p class="note"><UiIcon v-if="attendance" :name="attendance.icon" /><FitText :text="look.note" /></p>
    </PaperTicket>
  </li>
</template>

<style scoped>
.seat {
  width: 250px;
  text-align: center;
}
.taken {
  animation: ride-in 0.5s ease-out;
}
.medal {
  width: 196px;
  margin: 0 auto -30px;
}
.ticket {
  --notch: 10px;
  padding: 4px 10px 8px;
  transform: rotate(-1deg);
}
.seat:nth-child(even) .ticket {
  transform: rotate(1deg);
}
.open {
  font-size: 32px;
  line-height: 52px;
}
.note {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 6px;
  color: var(--soft);
  font-size: 26px;
}
@keyframes ride-in {
  from {
    transform: translateY(-70px) scale(0.6) rotate(-12deg);
    opacity: 0;
  }
  60% {
    transform: scale(1.1) rotate(3deg);
    opacity: 1;
  }
}
</style>
