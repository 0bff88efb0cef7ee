<script setup lang="ts">
import type { PersonView, RoomView } from '@shared/protocol'
import { computed } from 'vue'
import { t } from '../i18n'
import ControlStack from '../room/controls/ControlStack.vue'
import { everyone } from '../room/people/next-game'
import { useConnection } from '../stores/connection'
import { listOf } from '../story'
import { isolate } from '../story/isolate'
import ActionButton from '../ui/ActionButton.vue'
import ModalSheet from '../ui/ModalSheet.vue'
import { useDevice, withCompanions } from './device'

const { room, person } = defineProps<{ room: RoomView; person: PersonView }>()
const emit = defineEmits<{ close: []; moved: [] }>()

const device = useDevice()
const { send } = useConnection()

/** Every other device that is connected, as the people on it. */
const devices = computed(() => {
  const taken = [person.id, ...(person.sharesWith ?? []), ...device.people.map(({ id }) => id)]
  return everyone(room).flatMap((first) => {
    const people = withCompanions(room, first)
    if (first.bot || first.away || taken.includes(first.id) || people[0] !== first) return []
    return { id: first.id, names: listOf(people.map(({ name }) => isolate(name))) }
  })
})
const isHere = computed(() => device.people.some(({ id }) => id === person.id))

async function move(to: string): Promise<void> {
  if (!(await send({ type: 'move-seat', person: person.id, to }))) emit('moved')
}
</script>

<template>
  <ModalSheet :title="t('share.move.title')" @close="emit('close')">
    <ControlStack>
      <p>{{ t('share.move.help', { name: isolate(person.name) }) }}</p>
      <ActionButton v-if="person.lent" icon="undo" small @click="move('home')">{{ t('share.move.home') }}</ActionButton>
      <ActionButton v-if="!isHere" tone="paper" icon="seat" small @click="move('here')">
        {{ t('share.move.here') }}
      </ActionButton>
      <ActionButton
        v-for="{ id, names } in devices"
        :key="id"
        class="device"
        tone="plum"
        icon="phone"
        small
        @click="move(id)"
      >
        {{ t('share.with', { names }) }}
      </ActionButton>
      <p v-if="isHere && !person.lent && !devices.length">{{ t('share.move.none') }}</p>
    </ControlStack>
  </ModalSheet>
</template>

<style scoped>
.device {
  overflow-wrap: anywhere;
}
</style>
