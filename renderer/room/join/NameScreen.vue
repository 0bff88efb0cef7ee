<script setup lang="ts">
import type { RoomView } from '@shared/protocol'
import { computed } from 'vue'
import { t } from '../../i18n'
import { useConnection } from '../../stores/connection'
import { useSession } from '../../stores/session'
import ActionButton from '../../ui/ActionButton.vue'
import LanguagePicker from '../../ui/LanguagePicker.vue'
import DuskPage from '../DuskPage.vue'
import LauncherButton from '../menu/LauncherButton.vue'
import { openSheet } from '../menu/sheet'
import NameForm from './NameForm.vue'

const { room } = defineProps<{ room: RoomView }>()

const session = useSession()
const { send } = useConnection()

const people = computed(() => room.seats.filter(({ bot }) => !bot))
const full = computed(() => people.value.length >= room.maxSeats)
const hasMoved = computed(() => room.movedFrom && people.value.some(({ away }) => away))

const situation = computed(() => {
  if (hasMoved.value) return t('network.moved.guest')
  if (room.locked) return t('room.name.locked')
  if (session.running) return t('room.name.late')
  if (full.value) return t('room.name.full')
  return room.seats.length > 0 ? t('room.name.seated', { count: room.seats.length }) : t('room.name.first')
})

function claimSeatOf(name: string): void {
  const owner = people.value.find((person) => person.name.toLowerCase() === name.trim().toLowerCase())
  if (owner) void send({ type: 'claim', person: owner.id })
  else openSheet('claim')
}
</script>

<template>
  <DuskPage :title="t(room.removed ? 'room.name.removed' : 'room.name.ask')">
    <p class="situation">{{ situation }}</p>
    <ActionButton v-if="hasMoved" icon="seat" harmless @click="openSheet('claim')">{{
      t('network.moved.takeBack')
    }}</ActionButton>
    <NameForm
      v-slot="{ failure, typed }"
      :action="t(session.running || full ? 'room.name.watch' : 'room.name.join')"
      :autofocus="!hasMoved"
    >
      <ActionButton v-if="failure === 'name-taken'" class="claim" tone="plum" small @click="claimSeatOf(typed)">
        {{ t('room.name.thatsMe') }}
      </ActionButton>
    </NameForm>
    <template #footer>
      <LauncherButton />
      <ActionButton v-if="people.length > 0 && !hasMoved" tone="plum" small @click="openSheet('claim')">
        {{ t('room.name.haveSeat') }}
      </ActionButton>
      <LanguagePicker />
    </template>
  </DuskPage>
</template>

<style scoped>
.situation {
  color: var(--soft);
}

.name-form > .claim {
  flex-basis: 100%;
  order: 2;
}
</style>
