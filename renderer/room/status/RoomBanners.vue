<script setup lang="ts">
import type { RoomView } from '@shared/protocol'
import { computed, ref } from 'vue'
import { t } from '../../i18n'
import { useConnection } from '../../stores/connection'
import { useSession } from '../../stores/session'
import ActionButton from '../../ui/ActionButton.vue'
import { lazy } from '../lazy'
import { openSheet } from '../menu/sheet'
import BannerStack from './BannerStack.vue'
import StatusBanner from './StatusBanner.vue'

const { room } = defineProps<{ room: RoomView }>()

const HostBanners = lazy(() => import('./HostBanners.vue'))

const session = useSession()
const connection = useConnection()
const { send } = connection

const claimed = computed(() => ({ name: room.seats.find(({ id }) => id === room.claim?.person)?.name ?? '' }))
const welcomedTo = ref<string>()
const hasRoom = computed(() => room.seats.filter(({ bot }) => !bot).length < room.maxSeats)
const isLatecomer = computed(
  () => session.running && session.me && !session.me.watchOnly && !session.view?.me && hasRoom.value,
)
</script>

<template>
  <BannerStack v-show="connection.status === 'online'">
    <HostBanners v-if="room.host" :room :host="room.host" />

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
