<script setup lang="ts">
import type { RoomView } from '@shared/protocol'
import { computed, ref, watch } from 'vue'
import { t } from '../../i18n'
import { useConnection } from '../../stores/connection'
import { useSession } from '../../stores/session'
import TakenBackBanner from '../../take-back/TakenBackBanner.vue'
import ActionButton from '../../ui/ActionButton.vue'
import { lazy, lazyEarly } from '../lazy'
import { openSheet } from '../menu/sheet'
import { noSeatText, personById } from '../people/next-game'
import BannerStack from './BannerStack.vue'
import StatusBanner from './StatusBanner.vue'

const { room } = defineProps<{ room: RoomView }>()

const OpeningBanner = lazyEarly(() => import('../../opening/OpeningBanner.vue'))
const ReportBanner = lazy(() => import('./ReportBanner.vue'))
const HostBanners = lazy(() => import('./HostBanners.vue'))
const RulesBanner = lazyEarly(() => import('../house/RulesBanner.vue'))

const session = useSession()
const connection = useConnection()
const { send } = connection

const claimed = computed(() => ({ name: personById(room, room.claim?.person)?.name ?? '' }))
const welcomedTo = ref<string>()
const isLatecomer = computed(
  () => session.running && session.me && !session.me.watchOnly && !session.view?.me && !room.curtain,
)
const prospect = computed(() => noSeatText(room) ?? t('room.banner.latecomer'))
/** A latecomer is told again when the next game gains or loses a seat for them. */
const welcome = computed(() => `${session.game?.id} ${room.nextGame.players.includes(room.you ?? '')}`)
/** A host answers their own request, so they are not also told to wait for it. */
const ownClaim = computed(() => (room.host ? undefined : room.claim))

const knowsOfHandover = ref(false)
watch(
  () => room.handedOver,
  () => (knowsOfHandover.value = false),
)
</script>

<template>
  <BannerStack v-show="connection.status === 'online'">
    <HostBanners v-if="room.host" :room :host="room.host" />

    <ReportBanner v-if="session.game?.report" :key="session.game.report.id" :report="session.game.report" />
    <TakenBackBanner />

    <StatusBanner v-if="ownClaim" icon="seat" :text="t(`room.claim.${ownClaim.state}`, claimed)">
      <ActionButton tone="plum" small @click="send({ type: 'claim', person: null })">
        {{ t(ownClaim.state === 'waiting' ? 'room.cancel' : 'room.ok') }}
      </ActionButton>
    </StatusBanner>
    <StatusBanner v-else-if="isLatecomer && welcomedTo !== welcome" icon="eye" :text="prospect">
      <ActionButton tone="plum" small @click="openSheet('claim')">{{ t('room.claim.title') }}</ActionButton>
      <ActionButton small @click="welcomedTo = welcome">{{ t('room.ok') }}</ActionButton>
    </StatusBanner>

    <StatusBanner v-if="room.host && room.handedOver && !knowsOfHandover" icon="seat" :text="t('room.name.handedOver')">
      <ActionButton small @click="knowsOfHandover = true">{{ t('room.ok') }}</ActionButton>
    </StatusBanner>
    <StatusBanner v-if="connection.isLinkWrong" icon="warning" :text="t('room.banner.wrongLink')">
      <ActionButton small @click="connection.isLinkWrong = false">{{ t('room.ok') }}</ActionButton>
    </StatusBanner>

    <StatusBanner v-if="session.running && session.me?.covered" icon="bot" :text="t('room.banner.covered')">
      <ActionButton small @click="send({ type: 'back' })">{{ t('room.banner.back') }}</ActionButton>
    </StatusBanner>

    <OpeningBanner v-if="room.opening && !room.paused" />
    <RulesBanner v-if="session.view?.house" />

    <StatusBanner v-if="room.paused" icon="pause" :text="t(room.showing ? 'room.banner.lesson' : 'room.banner.paused')">
      <template v-if="session.isHost" #default>
        <ActionButton small @click="send({ type: 'pause', on: false })">{{ t('room.menu.resume') }}</ActionButton>
      </template>
    </StatusBanner>
  </BannerStack>
</template>
