<script setup lang="ts">
import type { PersonId, RoomView } from '@shared/protocol'
import { BOT_LEVELS } from '@shared/protocol/room'
import { computed, ref, watchEffect } from 'vue'
import { t } from '../../i18n'
import MoveSeatSheet from '../../sharing/MoveSeatSheet.vue'
import { useConnection } from '../../stores/connection'
import { useSession } from '../../stores/session'
import ActionButton from '../../ui/ActionButton.vue'
import ModalSheet from '../../ui/ModalSheet.vue'
import ChoiceRow from '../controls/ChoiceRow.vue'
import ControlStack from '../controls/ControlStack.vue'
import SwitchRow from '../controls/SwitchRow.vue'
import NewLinkSheet from '../invite/NewLinkSheet.vue'
import ConfirmSheet from '../menu/ConfirmSheet.vue'
import { personById } from './next-game'
import PersonTicket from './PersonTicket.vue'
import SwapSheet from './SwapSheet.vue'

const { room, id } = defineProps<{ room: RoomView; id: PersonId }>()
const emit = defineEmits<{ close: [] }>()

const session = useSession()
const { send } = useConnection()

const person = computed(() => personById(room, id))
const playing = computed(() => session.running && room.seats.some((person) => person.id === id))
const levels = computed(() => BOT_LEVELS.map((value) => ({ value, label: t(`room.person.levels.${value}`) })))
const confirming = ref(false)
const moving = ref(false)
const renewing = ref(false)
const swapping = ref(false)

const playsNext = computed(() => room.nextGame.players.includes(id))
const canSwap = computed(() => (playsNext.value ? !person.value?.bot : room.nextGame.line.includes(id)))

function swap(): void {
  const hasChoice = playsNext.value ? room.nextGame.line.length > 0 : room.nextGame.players.length >= room.maxSeats
  if (hasChoice) swapping.value = true
  else void send({ type: 'swap', [playsNext.value ? 'sitsOut' : 'plays']: id })
}

watchEffect(() => person.value || emit('close'))

async function remove(): Promise<void> {
  if (!(await send({ type: 'remove', person: id }))) emit('close')
}
</script>

<template>
  <ConfirmSheet
    v-if="person && confirming"
    :action="t('room.person.remove')"
    :text="t('room.menu.removeAsk', { name: person.name })"
    @confirm="remove"
    @close="confirming = false"
  />
  <SwapSheet v-else-if="swapping" :id :room @close="emit('close')" />
  <MoveSeatSheet v-else-if="person && moving" :room :person @close="moving = false" @moved="emit('close')" />
  <NewLinkSheet v-else-if="renewing" @close="renewing = false" />
  <ModalSheet v-else-if="person" :title="t('room.menu.hostTitle')" @close="emit('close')">
    <ControlStack>
      <PersonTicket :person />
      <ActionButton v-if="canSwap" tone="paper" icon="refresh" small @click="swap">
        {{ t(playsNext ? 'house.bench.takeOut' : 'house.bench.bringIn') }}
      </ActionButton>
      <ChoiceRow
        v-if="person.bot"
        :label="t('room.person.level')"
        :choices="levels"
        :value="person.bot"
        @choose="(level) => send({ type: 'set-bot', person: id, level })"
      />
      <template v-else>
        <SwitchRow
          v-if="playing"
          :label="t('room.person.cover')"
          :help="t('room.person.coverHelp')"
          :on="person.covered"
          @switch="(on) => send({ type: 'cover', person: id, on })"
        />
        <ActionButton tone="plum" icon="phone" small @click="moving = true">{{ t('share.move.title') }}</ActionButton>
        <template v-if="id !== room.you && person.hasHostLink">
          <p>{{ t('room.person.hasLink') }}</p>
          <ActionButton v-if="room.host?.key" tone="plum" icon="refresh" small @click="renewing = true">
            {{ t('room.invite.newLink') }}
          </ActionButton>
        </template>
        <SwitchRow
          v-else-if="id !== room.you"
          :label="t('room.person.grant')"
          :help="t('room.person.grantHelp')"
          :on="person.host"
          @switch="(on) => send({ type: 'grant-host', person: id, on })"
        />
      </template>
      <ActionButton
        v-if="!(playing && person.bot)"
        tone="danger"
        icon="trash"
        small
        @click="playing ? (confirming = true) : remove()"
      >
        {{ t('room.person.remove') }}
      </ActionButton>
    </ControlStack>
  </ModalSheet>
</template>
