<script setup lang="ts">
import { peopleInPlay } from '@shared/company/hurry'
import { computed } from 'vue'
import { t } from '../i18n'
import { useLayout } from '../player/layout'
import { useConnection } from '../stores/connection'
import { useSession } from '../stores/session'
import ActionButton from '../ui/ActionButton.vue'

const session = useSession()
const layout = useLayout()
const { send } = useConnection()

const offer = computed(() => {
  const { view, room, running, isHost } = session
  if (!view || !room || !running || room.paused) return undefined
  const people = peopleInPlay(view, room.seats)
  if (people.length === 0) return isHost ? 'finish' : undefined
  const isAlone = people.length === 1 && people[0] === view.me?.seat
  return isAlone && (!view.me?.prompt?.question || view.question?.timed) ? 'hurry' : undefined
})

// A refusal is not shown: it means that the player's turn has just come.
const press = (type: 'hurry' | 'finish') => send({ type, game: session.game?.id ?? '' }, { quiet: true })
</script>

<template>
  <ActionButton
    v-if="offer"
    :tone="offer === 'finish' ? 'gold' : 'plum'"
    icon="step"
    small
    :label="t(`company.${offer}`)"
    @click="press(offer)"
  >
    <template v-if="layout !== 'upright'" #default>{{ t(`company.${offer}`) }}</template>
  </ActionButton>
</template>
