<script setup lang="ts">
import type { ClaimView, RoomView } from '@shared/protocol'
import { computed, ref } from 'vue'
import { t } from '../../i18n'
import { useConnection } from '../../stores/connection'
import { useSession } from '../../stores/session'
import ActionButton from '../../ui/ActionButton.vue'
import { openSheet } from '../menu/sheet'
import BannerStack from './BannerStack.vue'
import StatusBanner from './StatusBanner.vue'

const { room } = defineProps<{ room: RoomView }>()

const session = useSession()
const connection = useConnection()
const { send } = connection

const personOf = (id?: string) => room.seats.find((person) => person.id === id)
const claimed = computed(() => ({ name: personOf(room.claim?.person)?.name ?? '' }))
/** One at a time, or they would fill a phone's screen. */
const request = computed(() => room.host?.claims[0])
const notices = computed(() => room.host?.notices.map((notice) => t(`room.notice.${notice}`)).join(' '))

const welcomedTo = ref<string>()
const isLatecomer = computed(() => session.running && session.me && !session.me.watchOnly && !session.view?.me)

function requestText({ person: id, name: asker }: ClaimView): string {
  const { name = '', away } = personOf(id) ?? {}
  if (asker) return t('room.claim.asksOther', { asker, name })
  return t(away ? 'room.claim.asksOwn' : 'room.claim.asksConnected', { name })
}

const answer = ({ id }: ClaimView, approve: boolean) => send({ type: 'answer-claim', claim: id, approve })
</script>

<template>
  <BannerStack v-if="connection.status === 'online'">
    <StatusBanner v-if="request" :key="request.id" icon="user" :text="requestText(request)">
      <ActionButton tone="plum" small @click="answer(request, false)">{{ t('room.claim.decline') }}</ActionButton>
      <ActionButton small @click="answer(request, true)">{{ t('room.claim.approve') }}</ActionButton>
    </StatusBanner>

    <StatusBanner v-if="notices" icon="warning" :text="notices">
      <ActionButton small @click="send({ type: 'dismiss-notices' })">{{ t('room.ok') }}</ActionButton>
    </StatusBanner>

    <StatusBanner v-if="room.claim" icon="seat" :text="t(`room.claim.${room.claim.state}`, claimed)">
      <ActionButton tone="plum" small @click="send({ type: 'claim', person: null })">
        {{ t(room.claim.state === 'waiting' ? 'room.cancel' : 'room.ok') }}
      </ActionButton>
    </StatusBanner>
    <StatusBanner
      v-else-if="isLatecomer && welcomedTo !== session.game?.id"
      icon="eye"
      :text="t('room.banner.latecomer')"
    >
      <ActionButton tone="plum" small @click="openSheet('claim')">{{ t('room.claim.title') }}</ActionButton>
      <ActionButton small @click="welcomedTo = session.game?.id">{{ t('room.ok') }}</ActionButton>
    </StatusBanner>

    <StatusBanner v-if="session.running && session.me?.covered" icon="bot" :text="t('room.banner.covered')">
      <ActionButton small @click="send({ type: 'back' })">{{ t('room.banner.back') }}</ActionButton>
    </StatusBanner>

    <StatusBanner v-if="room.paused" icon="pause" :text="t('room.banner.paused')">
      <template v-if="session.isHost" #default>
        <ActionButton small @click="send({ type: 'pause', on: false })">{{ t('room.menu.resume') }}</ActionButton>
      </template>
    </StatusBanner>
  </BannerStack>
</template>
