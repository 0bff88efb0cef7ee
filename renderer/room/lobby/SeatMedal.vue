<script setup lang="ts">
import type { PersonView, RoomView } from '@shared/protocol'
import { t } from '../../i18n'
import PaperTicket from '../../ui/PaperTicket.vue'
import PortraitMedal from '../../ui/PortraitMedal.vue'
import PersonName from '../people/PersonName.vue'
import { statusText, ticketTone } from '../people/status-text'

/** Without a person, the seat is open. */
defineProps<{ person?: PersonView; room: RoomView }>()
</script>

<template>
  <li class="seat">
    <PortraitMedal class="medal" :stand-in="person?.id" :empty="!person" />
    <PaperTicket class="ticket" :tone="person ? ticketTone(person, room) : 'plum'">
      <template v-if="person">
        <PersonName :name="person.name" />
        <small>{{ statusText(person, room) }}</small>
      </template>
      <b v-else>{{ t('room.person.openSeat') }}</b>
    </PaperTicket>
  </li>
</template>

<style scoped>
.seat {
  display: flex;
  flex-direction: column;
  align-items: center;
  padding: 0 0.25em;
}

.medal {
  width: min(78%, max(44px, (100vh - 13em) / var(--rows) - 3.4em), 8em);
}

.ticket {
  --long-name: clamp(13px, 3.7vw, 1em);
  display: grid;
  flex: 1;
  align-content: center;
  width: min(100%, 10em);
  min-height: 3em;
  margin-top: -0.7em;
  padding: 0.3em 0.2em;
  line-height: 1.1;
  text-align: center;
  overflow-wrap: anywhere;
}

small {
  font-size: max(13px, 0.8em);
  color: var(--soft);
}
</style>
