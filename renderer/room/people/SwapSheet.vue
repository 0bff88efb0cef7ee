<script setup lang="ts">
import type { PersonId, PersonView, RoomView } from '@shared/protocol'
import { computed, watch } from 'vue'
import { t } from '../../i18n'
import { useConnection } from '../../stores/connection'
import { isolate } from '../../story/isolate'
import ActionButton from '../../ui/ActionButton.vue'
import { vGuard } from '../../ui/guard'
import ModalSheet from '../../ui/ModalSheet.vue'
import UiIcon from '../../ui/UiIcon.vue'
import ControlStack from '../controls/ControlStack.vue'
import { leftOut, nextPlayers, personById } from './next-game'
import PersonTicket from './PersonTicket.vue'

/** Moves one person into the next game or out of it, in exchange for another. */
const { room, id } = defineProps<{ room: RoomView; id: PersonId }>()
const emit = defineEmits<{ close: [] }>()

const { send } = useConnection()

const person = computed(() => personById(room, id))
const plays = computed(() => room.nextGame.players.includes(id))
const partners = computed(() => (plays.value ? leftOut(room) : nextPlayers(room)))
const isFull = computed(() => room.nextGame.players.length >= room.maxSeats)

// Once they have changed sides, by this host's tap or another's, the list would mean the opposite.
watch([plays, () => !person.value], () => emit('close'))

const swap = (partner?: PersonView) =>
  send({ type: 'swap', ...(plays.value ? { sitsOut: id, plays: partner?.id } : { plays: id, sitsOut: partner?.id }) })
</script>

<template>
  <ModalSheet v-if="person" :title="t('house.bench.swap')" @close="emit('close')">
    <ControlStack v-guard="partners.map((each) => each.id).join()">
      <p v-if="partners.length > 0">
        {{ t(plays ? 'house.bench.whoComes' : 'house.bench.whoGoes', { name: isolate(person.name) }) }}
      </p>
      <PersonTicket v-for="partner in partners" :key="partner.id" as="button" :person="partner" @click="swap(partner)">
        <UiIcon name="refresh" />
      </PersonTicket>
    </ControlStack>
    <template v-if="plays ? !person.bot : !isFull" #footer>
      <ActionButton tone="paper" small @click="swap()">
        {{ t(plays ? 'house.bench.justOut' : 'house.bench.justIn') }}
      </ActionButton>
    </template>
  </ModalSheet>
</template>
