<script setup lang="ts">
import type { ClaimView, HostNotice, HostView, PersonId, RoomView } from '@shared/protocol'
import { computed, ref, watch } from 'vue'
import { t } from '../../i18n'
import { useConnection } from '../../stores/connection'
import { useSession } from '../../stores/session'
import ActionButton from '../../ui/ActionButton.vue'
import MovedBanner from '../invite/MovedBanner.vue'
import { personById } from '../people/next-game'
import StatusBanner from './StatusBanner.vue'

const { room, host } = defineProps<{ room: RoomView; host: HostView }>()

/** Phones lock all the time, and most are picked up again at once. */
const STALL_MS = 20_000

const session = useSession()
const { send } = useConnection()

const personOf = (id?: PersonId) => personById(room, id)

/** One at a time, or they would fill a phone's screen. */
const claim = computed(() => host.claims[0])
const notices = computed(() => host.notices.map(noticeText).join(' '))

function noticeText(notice: HostNotice): string {
  const text = t(`room.notice.${notice}`)
  return notice === 'mdns-failed' && host.platform === 'mac' ? `${text} ${t('network.localNetwork')}` : text
}

function claimText({ person, name: asker, away: hasGone }: ClaimView): string {
  const { name = '', away, bot } = personOf(person) ?? {}
  const isConnected = !bot && !away
  const request = asker
    ? t(isConnected ? 'room.claim.asksOtherConnected' : 'room.claim.asksOther', { asker, name })
    : t(isConnected ? 'room.claim.asksConnected' : 'room.claim.asksOwn', { name })
  return hasGone ? `${request} ${t('room.claim.askerGone')}` : request
}

// Giving one's own seat away ends this connection before the answer comes, which is no failure.
const answer = ({ id, person }: ClaimView, approve: boolean) =>
  send({ type: 'answer-claim', claim: id, approve }, { quiet: person === room.you })

/** The player whom the table is waiting for, while they are offline. */
const missing = computed(() =>
  room.paused
    ? undefined
    : room.seats.find(({ away, covered }, seat) => away && !covered && session.view?.waiting.includes(seat))?.id,
)
const overdue = ref<PersonId>()
watch(
  missing,
  (id, _before, onCleanup) => {
    overdue.value = undefined
    const timer = setTimeout(() => (overdue.value = id), STALL_MS)
    onCleanup(() => clearTimeout(timer))
  },
  { immediate: true },
)
</script>

<template>
  <StatusBanner v-if="claim" :key="claim.id" icon="user" :text="claimText(claim)">
    <ActionButton tone="plum" small @click="answer(claim, false)">{{ t('room.claim.decline') }}</ActionButton>
    <ActionButton small @click="answer(claim, true)">{{ t('room.claim.approve') }}</ActionButton>
  </StatusBanner>
  <StatusBanner
    v-else-if="overdue"
    icon="offline"
    :text="t('room.banner.missing', { name: personOf(overdue)?.name ?? '' })"
  >
    <ActionButton tone="plum" small @click="overdue = undefined">{{ t('room.banner.wait') }}</ActionButton>
    <ActionButton small @click="send({ type: 'cover', person: overdue, on: true })">{{
      t('room.banner.cover')
    }}</ActionButton>
  </StatusBanner>

  <MovedBanner v-if="room.movedFrom" :port="room.movedFrom" />
  <StatusBanner v-if="notices" icon="warning" :text="notices">
    <ActionButton small @click="send({ type: 'dismiss-notices' })">{{ t('room.ok') }}</ActionButton>
  </StatusBanner>
</template>
