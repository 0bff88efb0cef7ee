<script setup lang="ts">
import type { RoomView } from '@shared/protocol'
import { useConnection } from '../stores/connection'
import ActionButton from '../ui/ActionButton.vue'
import { openSheet } from './menu/sheet'
import { isDealInDoubt } from './people/next-game'

const { room } = defineProps<{ room: RoomView }>()

const { send } = useConnection()
const deal = () => (isDealInDoubt(room) ? openSheet('deal') : send({ type: 'start' }))
</script>

<template>
  <ActionButton @click="deal"><slot /></ActionButton>
</template>
