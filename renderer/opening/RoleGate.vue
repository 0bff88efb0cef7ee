<script setup lang="ts">
import { offerSize } from '@shared/engine/public'
import { allowedCast } from '@shared/sets/facts'
import { computed } from 'vue'
import { remembered } from '../storage'
import { useSession } from '../stores/session'
import RoleIntro from './RoleIntro.vue'

/** A device can hold every seat of a game. */
const MOST_KEPT = 8

const session = useSession()
const seen = remembered<string[]>('roles-seen', [])

const key = computed(() => `${session.game?.id} ${session.view?.me?.seat}`)

/** Before the pick or, where characters are dealt, within the first round. */
const isDue = computed(() => {
  const { view, log, running, room } = session
  if (!view?.me || !running || room?.guide || seen.value.includes(key.value)) return false
  const offered = offerSize({ ...view.options, ...view.house }, allowedCast(view).length, view.players.length)
  if (offered > 1) return view.me.prompt?.question?.kind === 'character'
  return log.filter(({ type }) => type === 'turn').length <= view.players.length
})

const done = () => (seen.value = [...seen.value, key.value].slice(-MOST_KEPT))
</script>

<template>
  <RoleIntro v-if="isDue && session.view?.me?.role" :key :role="session.view.me.role" @done="done" />
</template>
