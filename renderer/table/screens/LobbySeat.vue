<script setup lang="ts">
import type { Standing } from '@shared/evening'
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
import LobbyScore from './LobbyScore.vue'

/** Without a person the seat is open. */
const props = defineProps<{ person?: PersonView; standing?: Standing; leads?: boolean; isNew?: boolean }>()

const attendance = computed(() => props.person && attendanceOf(props.person))

const look = computed(() => {
  const { person, isNew } = props
  if (!person) return { tone: 'plum', note: t('table.friendOrBot') } as const
  if (isNew) return { tone: 'gold', note: t('table.justArrived') } as const
  return { tone: ticketTone(person), note: statusText(person) } as const
})

/** Once the ticket shows scores, the person's status moves to a tag. */
const tag = computed(() => {
  if (!props.standing) return undefined
  if (attendance.value) return t(`table.presence.${attendance.value.word}`)
  return props.person?.host ? t('room.person.host') : undefined
})
</script>

<template>
  <li class="place">
    <div class="seat" :class="{ taken: person }">
      <PortraitMedal
        :key="person?.face"
        class="medal"
        :stand-in="person?.id"
        :empty="!person"
        :ring="isNew || leads ? 'gold' : 'paper'"
      />
      <PaperTicket class="ticket" :tone="look.tone">
        <PlayerName v-if="person" :name="person.name" :width="220" />
        <FitText v-else class="open slab" :text="t('table.openSeat')" />
        <LobbyScore v-if="standing && !isNew" :standing />
        <p v-else class="note"><UiIcon v-if="attendance" :name="attendance.icon" /><FitText :text="look.note" /></p>
      </PaperTicket>
      <p class="tags">
        <b v-if="leads" class="leads">{{ t('table.lobby.leads') }}</b>
        <b v-if="tag">{{ tag }}</b>
      </p>
    </div>
  </li>
</template>

<style scoped>
.place {
  position: absolute;
  top: 0;
  left: -120px;
  width: 240px;
  text-align: center;
  list-style: none;
  transition: transform 0.5s ease-in-out;
}
.taken {
  animation: ride-in 0.5s ease-out;
}
.medal {
  width: 162px;
  margin: 0 auto -22px;
  animation: turn-over 0.3s ease-out;
}
.ticket {
  --notch: 10px;
  padding: 0 10px 6px;
  transform: rotate(-1deg);
}
.place:nth-child(even) .ticket {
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
.tags {
  position: absolute;
  top: 2px;
  right: -16px;
  display: grid;
  justify-items: end;
  gap: 4px;
  transform: rotate(6deg);
}
b {
  padding: 0 8px;
  border: 3px solid var(--ink);
  background: var(--paper);
  color: var(--ink);
  font-size: var(--tv-min);
  text-transform: uppercase;
}
.leads {
  background: var(--gold);
}
@keyframes turn-over {
  from {
    transform: scaleX(0);
  }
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
