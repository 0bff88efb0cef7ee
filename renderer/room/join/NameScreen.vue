<script setup lang="ts">
import type { RoomView } from '@shared/protocol'
import { computed } from 'vue'
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import ActionButton from '../../ui/ActionButton.vue'
import LanguagePicker from '../../ui/LanguagePicker.vue'
import DuskPage from '../DuskPage.vue'
import LauncherButton from '../menu/LauncherButton.vue'
import { openSheet } from '../menu/sheet'
import { everyone } from '../people/next-game'
import NameForm from './NameForm.vue'

const { room } = defineProps<{ room: RoomView }>()

const session = useSession()

const hasPeople = computed(() => everyone(room).some(({ bot }) => !bot))
const hasMoved = computed(() => room.movedFrom && everyone(room).some(({ away }) => away))

const title = computed(() => {
  if (room.handedOver) return t('room.name.handedOver')
  return t(room.removed ? 'room.name.removed' : 'room.name.ask')
})

const situation = computed(() => {
  if (hasMoved.value) return t('network.moved.guest')
  if (room.locked) return t('room.name.locked')
  if (!room.nextGame.hasRoom) return t('room.name.full')
  if (session.running) return t('room.name.late')
  return room.seats.length > 0 ? t('room.name.seated', { count: room.seats.length }) : t('room.name.first')
})
</script>

<template>
  <DuskPage :title>
    <p class="situation">{{ situation }}</p>
    <ActionButton v-if="hasMoved" icon="seat" harmless @click="openSheet('claim')">{{
      t('network.moved.takeBack')
    }}</ActionButton>
    <NameForm
      :action="t(session.running || !room.nextGame.hasRoom ? 'room.name.watch' : 'room.name.join')"
      :autofocus="!hasMoved"
    />
    <template #footer>
      <LauncherButton />
      <ActionButton v-if="hasPeople && !hasMoved" tone="plum" small @click="openSheet('claim')">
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
