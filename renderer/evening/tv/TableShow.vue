<script setup lang="ts">
import type { RoomView, ShowKind } from '@shared/protocol'
import { computed, ref, watch } from 'vue'
import { useSession } from '../../stores/session'
import EndingFooter from '../../table/screens/EndingFooter.vue'
import DuskSky from '../../ui/DuskSky.vue'
import { useFinishedGame } from '../finished-game'
import GameShow from '../GameShow.vue'
import { useOpenRecord } from '../open-record'
import ReactionLayer from './ReactionLayer.vue'

// The TV after a game: the recap of the one that has ended, or whatever the host has put on.
defineProps<{ room: RoomView }>()

const session = useSession()
const finished = useFinishedGame()

const screening = computed(() => session.evening.screening)
const game = computed(() => screening.value?.game ?? finished.value?.id)
const isLatest = computed(() => game.value === finished.value?.id)

/** The TV's own buttons can choose too, until the host next does. */
const wanted = ref<ShowKind>('recap')
watch(
  [game, () => screening.value?.show, () => screening.value?.presses],
  () => (wanted.value = screening.value?.show ?? 'recap'),
  { immediate: true },
)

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
    @switch="wanted = $event"
  >
    <template v-if="isLatest" #footer><EndingFooter :room /></template>
    <ReactionLayer />
  </GameShow>
  <DuskSky v-else sun rays aria-busy="true" />
</template>
