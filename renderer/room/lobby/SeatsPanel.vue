<script setup lang="ts">
import type { PersonId, RoomView } from '@shared/protocol'
import { computed, ref } from 'vue'
import { t } from '../../i18n'
import ShareButton from '../../sharing/ShareButton.vue'
import { useConnection } from '../../stores/connection'
import ActionButton from '../../ui/ActionButton.vue'
import ControlStack from '../controls/ControlStack.vue'
import NameForm from '../join/NameForm.vue'
import PersonSheet from '../people/PersonSheet.vue'
import PersonTicket from '../people/PersonTicket.vue'
import BenchList from './BenchList.vue'
import RowButton from './RowButton.vue'
import SeatOrder from './SeatOrder.vue'

const { room } = defineProps<{ room: RoomView }>()

const { send } = useConnection()
const editing = ref<PersonId>()
const onlookers = computed(() => room.watchers.filter(({ watchOnly }) => watchOnly))
</script>

<template>
  <ControlStack>
    <NameForm v-if="!room.you" :action="t('room.name.sit')" :placeholder="t('room.name.playHere')" inline />
    <p class="note">{{ t(room.seats.length > 0 ? 'room.lobby.order' : 'room.lobby.empty') }}</p>
    <SeatOrder v-if="room.seats.length > 0" :room @edit="editing = $event" />
    <ActionButton
      v-if="room.seats.length < room.maxSeats"
      tone="plum"
      icon="bot"
      small
      @click="send({ type: 'add-bot' })"
    >
      {{ t('room.lobby.addBot') }}
    </ActionButton>
    <ShareButton />
    <BenchList v-if="room.watchers.length > onlookers.length" :room @edit="editing = $event" />
    <h3 v-if="onlookers.length > 0" class="note">{{ t('room.lobby.watchers') }}</h3>
    <PersonTicket v-for="person in onlookers" :key="person.id" :person>
      <RowButton icon="settings" :label="t('room.person.edit', { name: person.name })" @click="editing = person.id" />
    </PersonTicket>
    <PersonSheet v-if="editing" :id="editing" :room @close="editing = undefined" />
  </ControlStack>
</template>

<style scoped>
.note {
  color: var(--haze);
  font-size: 0.95em;
  line-height: 1.15;
}
</style>
