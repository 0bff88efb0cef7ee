<script setup lang="ts">
import type { RoomView } from '@shared/protocol'
import { isForTwo } from '../pairs/lobby'
import { useConnection } from '../stores/connection'
import { useSession } from '../stores/session'
import ActionButton from '../ui/ActionButton.vue'
import { openSheet } from './menu/sheet'
import { isDealInDoubt } from './people/next-game'

const { room } = defineProps<{ room: RoomView }>()

const { send } = useConnection()
const session = useSession()

/** "Play again" skips the lobby, where the host would have seen who is waiting. */
const passesOverBench = () => session.game && room.nextGame.line.length > 0
const deal = () =>
  isDealInDoubt(room) || passesOverBench() ? openSheet('deal') : send({ type: 'start', forTwo: isForTwo(room) })
</script>

<template>
  <ActionButton @click="deal"><slot /></ActionButton>
</template>
