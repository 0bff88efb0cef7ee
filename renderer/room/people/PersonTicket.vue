<script setup lang="ts">
import type { PersonView } from '@shared/protocol'
import { computed } from 'vue'
import { useSession } from '../../stores/session'
import PaperTicket from '../../ui/PaperTicket.vue'
import PortraitMedal from '../../ui/PortraitMedal.vue'
import PersonName from './PersonName.vue'
import { statusText, ticketTone } from './status-text'

const { person } = defineProps<{ person: PersonView; tone?: ReturnType<typeof ticketTone> }>()

const session = useSession()
const player = computed(() => session.view?.players[session.room?.seats.findIndex(({ id }) => id === person.id) ?? -1])
</script>

<template>
  <PaperTicket class="person" :tone="tone ?? ticketTone(person, session.room)">
    <slot name="before" />
    <PortraitMedal class="medal" :character="player?.character" :dead="player?.dead" :stand-in="person.id" tight />
    <span class="words">
      <PersonName :name="person.name" />
      <span class="status">{{ statusText(person, session.room) }}</span>
    </span>
    <slot />
  </PaperTicket>
</template>

<style scoped>
.person {
  display: flex;
  align-items: center;
  min-height: 3.25em;
  padding: 3px 10px;
  text-align: start;
}

.medal {
  flex: none;
  width: 2.6em;
}

.words {
  display: grid;
  flex: 1;
  justify-items: start;
  min-width: 0;
  padding-left: 8px;
  line-height: 1.15;
}

.status {
  color: var(--soft);
  font-size: 0.9em;
}
</style>
