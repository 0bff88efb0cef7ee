<script setup lang="ts">
import type { RoomView } from '@shared/protocol'
import { allowedCast } from '@shared/sets/facts'
import { computed, watch } from 'vue'
import { t } from '../../i18n'
import { PAIR_PLAYERS } from '../../pairs/lobby'
import { useConnection } from '../../stores/connection'
import { useSession } from '../../stores/session'
import { lazy, lazyWithEverySet, withText } from '../lazy'
import { seatedPeople } from '../people/next-game'
import { closeSheet, sheet } from './sheet'

const { room } = defineProps<{ room: RoomView }>()

const MenuSheet = lazy(() => import('./MenuSheet.vue'))
const ConfirmSheet = lazy(() => import('./ConfirmSheet.vue'))
const HowToPlay = lazy(() => import('../../learn/HowToPlay.vue'))
const ReferenceSheet = lazyWithEverySet(() => import('../../learn/ReferenceSheet.vue'))
const RulesSheet = lazy(() => import('../house/RulesSheet.vue'))
const CreditsSheet = lazy(() => import('../../learn/CreditsSheet.vue'))
const RenameSheet = lazy(() => import('../join/RenameSheet.vue'))
const FaceSheet = lazy(() => import('../join/FaceSheet.vue'))
const WifiSheet = lazy(() => import('../invite/WifiSheet.vue'))
const ClaimSheet = lazy(() => import('../join/ClaimSheet.vue'))
const PeopleSheet = lazy(() => import('../people/PeopleSheet.vue'))
const DealSheet = lazy(() => import('../people/DealSheet.vue'))
const SettingsSheet = lazy(() => import('../settings/SettingsSheet.vue'))
const InviteSheet = lazy(() => import('../invite/InviteSheet.vue'))
const HostLinkSheet = lazy(() => import('../invite/HostLinkSheet.vue'))
const TroubleSheet = lazy(() => import('../invite/TroubleSheet.vue'))
const DeviceSheet = lazy(() => import('../../sharing/DeviceSheet.vue'))
const StepBackSheet = lazy(() => import('../../take-back/StepBackSheet.vue'))
const GuessSheet = lazy(() => import('../../evening/phone/GuessSheet.vue'))
const RemoteSheet = lazyWithEverySet(() => import('../../evening/phone/RemoteSheet.vue'))
const HostHistory = lazyWithEverySet(withText('season', () => import('../../evening/history/HostHistory.vue')))
const HostSeason = lazyWithEverySet(withText('season', () => import('../../season/HostSeason.vue')))

const session = useSession()
const { send } = useConnection()

const table = computed(() => session.view ?? room.settings)
const rules = computed(() => ({
  sets: table.value.sets,
  players: room.roles.length || (seatedPeople(room).length === PAIR_PLAYERS ? PAIR_PLAYERS : undefined),
}))

const variants = computed(() => (session.view ?? room.settings).variants ?? [])

// What was open belongs to a screen that has gone.
watch([() => session.game?.id, () => session.running, () => session.isHost], closeSheet)
watch(
  () => session.me?.id,
  (me) => (sheet.value === 'device' && me) || closeSheet(),
)

async function confirm(type: 'leave' | 'end-game'): Promise<void> {
  if (!(await send({ type }))) closeSheet()
}
</script>

<template>
  <MenuSheet v-if="sheet === 'menu'" :room @close="closeSheet" />
  <HowToPlay v-else-if="sheet === 'how-to-play'" v-bind="rules" @close="closeSheet" />
  <ReferenceSheet
    v-else-if="sheet === 'reference'"
    v-bind="rules"
    :characters="allowedCast(table)"
    :variants
    @close="closeSheet"
  />
  <RulesSheet v-else-if="sheet === 'rules'" :room @close="closeSheet" />
  <CreditsSheet v-else-if="sheet === 'credits'" @close="closeSheet" />
  <RenameSheet v-else-if="sheet === 'rename'" @close="closeSheet" />
  <FaceSheet v-else-if="sheet === 'face'" :room @close="closeSheet" />
  <DeviceSheet v-else-if="sheet === 'device'" @close="closeSheet" />
  <ClaimSheet v-else-if="sheet === 'claim'" :room @close="closeSheet" />
  <GuessSheet v-else-if="sheet === 'guesses'" @close="closeSheet" />
  <InviteSheet v-else-if="sheet === 'invite'" :room @close="closeSheet" />
  <ConfirmSheet
    v-else-if="sheet === 'leave'"
    :action="t('room.menu.leave')"
    :text="t('room.menu.leaveAsk')"
    @confirm="confirm('leave')"
    @close="closeSheet"
  />
  <template v-else-if="room.host">
    <PeopleSheet v-if="sheet === 'people'" :room @close="closeSheet" />
    <StepBackSheet v-else-if="sheet === 'step-back'" :room @close="closeSheet" />
    <DealSheet v-else-if="sheet === 'deal'" :room @close="closeSheet" />
    <RemoteSheet v-else-if="sheet === 'remote'" @close="closeSheet" />
    <HostHistory v-else-if="sheet === 'history'" @close="closeSheet" />
    <HostSeason v-else-if="sheet === 'season'" @close="closeSheet" />
    <SettingsSheet v-else-if="sheet === 'settings'" :room @close="closeSheet" />
    <HostLinkSheet
      v-else-if="sheet === 'host-link' && room.host.hostUrl"
      :url="room.host.hostUrl"
      @close="closeSheet"
    />
    <WifiSheet v-else-if="sheet === 'wifi'" :room @close="closeSheet" />
    <TroubleSheet v-else-if="sheet === 'trouble'" :room :host="room.host" @close="closeSheet" />
    <ConfirmSheet
      v-else-if="sheet === 'end-game'"
      :action="t('room.menu.end')"
      :text="t('room.menu.endAsk')"
      @confirm="confirm('end-game')"
      @close="closeSheet"
    />
  </template>
</template>
