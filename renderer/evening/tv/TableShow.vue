<script setup lang="ts">
import type { RoomView } from '@shared/protocol'
import { computed } from 'vue'
import { useSession } from '../../stores/session'
import EndingFooter from '../../table/screens/EndingFooter.vue'
import DuskSky from '../../ui/DuskSky.vue'
import { useFinishedGame } from '../finished-game'
import GameShow from '../GameShow.vue'
import { useOpenRecord } from '../open-record'
import ReactionLayer from './ReactionLayer.vue'
import { useScreening } from './use-screening'

// The TV after a game: the recap of the one that has ended, or whatever the host has put on.
defineProps<{ room: RoomView }>()

const session = useSession()
const finished = useFinishedGame()

const { game, screening, choose, report } = useScreening()
const isLatest = computed(() => game.value === finished.value?.id)
const wanted = computed(() => screening.value?.show ?? 'recap')

const open = useOpenRecord(() => (isLatest.value && wanted.value === 'recap' ? undefined : game.value))
const record = computed(() => open.value ?? (isLatest.value ? finished.value : undefined))
const show = computed(() => (open.value ? wanted.value : 'recap'))
</script>

<template>
  <GameShow
    v-if="record"
    :key="game"
    :record
    :show
    :scores="isLatest ? session.evening.scores : undefined"
    :screening="screening?.show === show ? screening : undefined"
    @switch="choose"
    @progress="report"
  >
    <template v-if="isLatest" #footer><EndingFooter :room /></template>
    <ReactionLayer />
  </GameShow>
  <DuskSky v-else sun rays aria-busy="true" />
</template>
