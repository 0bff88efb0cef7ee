<script setup lang="ts">
import { onMounted, ref } from 'vue'
import { launch } from '../launch'
import { useSession } from '../stores/session'
import NameScreen from './join/NameScreen.vue'
import { lazy, lazyEarly, withText } from './lazy'
import RoomSheets from './menu/RoomSheets.vue'
import { startGuided, startPractice } from './practice'
import ConnectingScreen from './status/ConnectingScreen.vue'
import RoomBanners from './status/RoomBanners.vue'

const loadLobby = () => import('./lobby/GuestLobby.vue')
const loadGame = () => import('./GameScreen.vue')
const GuestLobby = lazyEarly(loadLobby)
const GameScreen = lazyEarly(loadGame)
const HostLobby = lazy(() => import('./lobby/HostLobby.vue'))
const GuidedGame = lazy(withText('coach', () => import('../guide/GuidedGame.vue')))

const session = useSession()

const dealingPractice = ref((launch.practice || launch.guided) && session.isHost && !session.game)
if (dealingPractice.value)
  void (launch.guided ? startGuided() : startPractice()).then(() => (dealingPractice.value = false))

// The next screens download while the name is being typed.
onMounted(() => requestAnimationFrame(() => setTimeout(() => void loadLobby().then(loadGame))))
</script>

<template>
  <template v-if="session.room">
    <ConnectingScreen v-if="dealingPractice" />
    <NameScreen v-else-if="!session.me && !session.isHost" :room="session.room" />
    <GuidedGame v-else-if="session.room.guide" :guide="session.room.guide" />
    <GameScreen v-else-if="session.game" />
    <HostLobby v-else-if="session.room.host" :room="session.room" :host="session.room.host" />
    <GuestLobby v-else :room="session.room" />
    <RoomBanners :room="session.room" />
    <RoomSheets :room="session.room" />
  </template>
</template>
