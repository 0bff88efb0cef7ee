<script setup lang="ts">
import { isOut } from '@shared/evening/out'
import type { PersonView, RoomView } from '@shared/protocol'
import { computed } from 'vue'
import { t } from '../../i18n'
import { useConnection } from '../../stores/connection'
import { useSession } from '../../stores/session'
import ModalSheet from '../../ui/ModalSheet.vue'
import ControlStack from '../controls/ControlStack.vue'
import { everyone, seatedPeople } from '../people/next-game'
import PersonTicket from '../people/PersonTicket.vue'

const { room } = defineProps<{ room: RoomView }>()
const emit = defineEmits<{ close: [] }>()

const session = useSession()
const { send } = useConnection()

const groups = computed(() => {
  const people = everyone(room)
    .filter(({ id, bot }) => !bot && id !== room.you)
    .sort((a, b) => Number(!a.away) - Number(!b.away))
  // A bot's seat goes to someone who has given a name.
  const bots = seatedPeople(room).filter(
    (person) => person.bot && session.me && !(session.view && isOut(session.view, room.seats.indexOf(person))),
  )
  return [
    { text: t('room.claim.own'), people },
    { text: t('room.claim.bots'), people: bots },
  ].filter(({ people }) => people.length > 0)
})

async function claim({ id }: PersonView): Promise<void> {
  if (!(await send({ type: 'claim', person: id }))) emit('close')
}
</script>

<template>
  <ModalSheet :title="t('room.claim.title')" @close="emit('close')">
    <ControlStack>
      <template v-for="{ text, people } in groups" :key="text">
        <p>{{ text }}</p>
        <!-- An offline seat is most likely the asker's own, so it must not look switched off. -->
        <PersonTicket
          v-for="person in people"
          :key="person.id"
          as="button"
          :person
          :tone="person.away ? 'gold' : undefined"
          @click="claim(person)"
        />
      </template>
    </ControlStack>
  </ModalSheet>
</template>
