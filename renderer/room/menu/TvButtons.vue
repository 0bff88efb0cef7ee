<script setup lang="ts">
import type { RoomView } from '@shared/protocol'
import { useMediaQuery } from '@vueuse/core'
import { t } from '../../i18n'
import LessonRemote from '../../learn/LessonRemote.vue'
import { useConnection } from '../../stores/connection'
import ActionButton from '../../ui/ActionButton.vue'

const { room } = defineProps<{ room: RoomView }>()

const { send } = useConnection()

const isLaptop = useMediaQuery('(any-pointer: fine), (min-width: 1000px)')
const openTable = () => window.open('/table', 'sundown-table')
const toggleLesson = () => send({ type: 'show', showing: room.showing ? null : 'how-to-play' })
</script>

<template>
  <ActionButton v-if="isLaptop" tone="plum" icon="tv" small @click="openTable">
    {{ t('room.lobby.openTable') }}
  </ActionButton>
  <ActionButton
    :tone="room.showing ? 'paper' : 'plum'"
    :icon="room.showing ? 'close' : 'hint'"
    small
    @click="toggleLesson"
  >
    {{ t(room.showing ? 'room.lobby.stopTeaching' : 'room.lobby.teach') }}
  </ActionButton>
  <LessonRemote v-if="room.lesson" :lesson="room.lesson" />
</template>
