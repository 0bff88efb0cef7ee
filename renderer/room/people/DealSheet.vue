<script setup lang="ts">
import type { PersonId, RoomView } from '@shared/protocol'
import { computed, reactive, ref } from 'vue'
import { t } from '../../i18n'
import { PAIR_PLAYERS } from '../../pairs/lobby'
import { useConnection } from '../../stores/connection'
import ActionButton from '../../ui/ActionButton.vue'
import { vGuard } from '../../ui/guard'
import ModalSheet from '../../ui/ModalSheet.vue'
import ControlStack from '../controls/ControlStack.vue'
import RowButton from '../lobby/RowButton.vue'
import BenchRule from './BenchRule.vue'
import { leftOut, nextPlayers } from './next-game'
import PersonTicket from './PersonTicket.vue'
import SwapSheet from './SwapSheet.vue'

const { room } = defineProps<{ room: RoomView }>()
const emit = defineEmits<{ close: [] }>()

const { send } = useConnection()

const swapping = ref<PersonId>()
const excused = reactive(new Set<PersonId>())
/** Someone who comes back while the host decides is dealt in after all. */
const without = computed(() => nextPlayers(room).filter(({ id, away }) => away && excused.has(id)))
/** The offline come first, since a phone shows only part of the list. */
const players = computed(() =>
  nextPlayers(room)
    .filter((person) => !without.value.includes(person))
    .sort((a, b) => Number(!a.away) - Number(!b.away)),
)
const offline = computed(() => players.value.filter(({ away }) => away).length)
const sittingOut = computed(() => [...without.value, ...leftOut(room)])
const bots = computed(() => Math.max(0, room.minSeats - players.value.length))

const deal = (forTwo: boolean) =>
  send({ type: 'start', without: without.value.map(({ id }) => id), addBots: !forTwo && bots.value > 0, forTwo })
</script>

<template>
  <SwapSheet v-if="swapping" :id="swapping" :room @close="swapping = undefined" />
  <ModalSheet v-else :title="t('room.next.title')" @close="emit('close')">
    <ControlStack v-guard="players.map(({ id }) => id).join()">
      <p v-if="offline" role="alert">{{ t('room.next.offline', { count: offline }) }}</p>
      <h3 v-if="sittingOut.length > 0">{{ t('room.next.sittingOut') }}</h3>
      <PersonTicket v-for="person in sittingOut" :key="person.id" :person>
        <ActionButton
          v-if="without.includes(person)"
          class="choice"
          tone="paper"
          small
          @click="excused.delete(person.id)"
        >
          {{ t('room.next.putBack') }}
        </ActionButton>
        <RowButton
          v-else
          icon="refresh"
          :label="t('house.bench.swapName', { name: person.name })"
          @click="swapping = person.id"
        />
      </PersonTicket>
      <h3>{{ t('room.next.dealtIn', { count: players.length }) }}</h3>
      <PersonTicket v-for="person in players" :key="person.id" :person>
        <ActionButton v-if="person.away" class="choice" tone="paper" small @click="excused.add(person.id)">
          {{ t('room.next.leaveOut') }}
        </ActionButton>
        <RowButton
          v-else-if="room.nextGame.line.length > 0"
          icon="refresh"
          :label="t('house.bench.swapName', { name: person.name })"
          @click="swapping = person.id"
        />
      </PersonTicket>
      <BenchRule v-if="room.nextGame.line.length > 0" :room />
    </ControlStack>
    <template #footer>
      <ActionButton v-if="players.length === PAIR_PLAYERS" tone="paper" small @click="deal(true)">
        {{ t('two.lobby.deal') }}
      </ActionButton>
      <ActionButton v-else tone="plum" small @click="emit('close')">{{ t('room.cancel') }}</ActionButton>
      <ActionButton small @click="deal(false)">
        {{ bots ? t('room.next.addBots', { count: bots }) : t('room.next.deal', { count: players.length }) }}
      </ActionButton>
    </template>
  </ModalSheet>
</template>

<style scoped>
.choice {
  flex: none;
  margin-left: 6px;
}
</style>
