<script setup lang="ts">
import type { PersonId, RoomView } from '@shared/protocol'
import { computed, nextTick, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { language, t } from '../../i18n'
import { useConnection } from '../../stores/connection'
import UiIcon from '../../ui/UiIcon.vue'
import PersonTicket from '../people/PersonTicket.vue'
import { moved, useDragOrder } from './drag-order'
import RowButton from './RowButton.vue'

const { room } = defineProps<{ room: RoomView }>()
const emit = defineEmits<{ edit: [person: PersonId] }>()

const { send } = useConnection()

/** Shown until the host has answered, so that a dropped row does not jump back for a moment. */
const proposed = shallowRef<RoomView['seats']>()
const seats = computed(() => proposed.value ?? room.seats)
const announcement = ref('')
watch(language, () => (announcement.value = ''))

/** The table is round: above the first seat is the last. */
async function move(from: number, place: number): Promise<void> {
  const to = (place + seats.value.length) % seats.value.length
  const order = moved(seats.value, from, to)
  const focused = document.activeElement as HTMLElement | null
  proposed.value = order
  announcement.value = t('room.person.moved', { name: order[to]?.name ?? '', seat: to + 1 })
  void nextTick(() => focused?.focus({ preventScroll: true }))
  await send({ type: 'reorder', order: order.map(({ id }) => id) })
  if (proposed.value === order) proposed.value = undefined
}

const list = useTemplateRef('list')
const { dragged, grab, shiftOf } = useDragOrder(() => list.value, move)
</script>

<template>
  <ol ref="list" :class="{ dragging: dragged !== undefined }">
    <li
      v-for="(person, seat) in seats"
      :key="person.id"
      :class="{ lifted: seat === dragged }"
      :style="{ transform: `translateY(${shiftOf(seat)}px)` }"
    >
      <PersonTicket :person class="row">
        <template #before>
          <span class="grip" data-grip @pointerdown.prevent="grab(seat, $event)"><UiIcon name="drag" /></span>
        </template>
        <RowButton icon="up" :label="t('room.person.up', { name: person.name })" @click="move(seat, seat - 1)" />
        <RowButton
          icon="down"
          class="down"
          :label="t('room.person.down', { name: person.name })"
          @click="move(seat, seat + 1)"
        />
        <RowButton
          icon="settings"
          :label="t('room.person.edit', { name: person.name })"
          @click="emit('edit', person.id)"
        />
      </PersonTicket>
    </li>
  </ol>
  <p class="visually-hidden" role="status">{{ announcement }}</p>
</template>

<style scoped>
ol {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
}

.dragging li:not(.lifted) {
  transition: transform 0.15s;
}

.lifted {
  z-index: 1;
}

li .row {
  padding-inline: 0 4px;
}

/* It reaches over the portrait, which makes a handle as wide as a thumb. */
.grip {
  z-index: 1;
  display: flex;
  flex: none;
  align-items: center;
  align-self: stretch;
  width: calc(26px + 2.6em);
  margin-right: -2.6em;
  padding-left: 6px;
  color: var(--soft);
  cursor: grab;
  touch-action: none;
}

/* Moving up alone reaches every order, and leaves room for the name. */
@media (max-width: 359px) {
  li .down {
    display: none;
  }
}
</style>
