<script setup lang="ts">
import HurryButton from '../company/HurryButton.vue'
import GuessButton from '../evening/phone/GuessButton.vue'
import RoleGate from '../opening/RoleGate.vue'
import PlayerScreen from '../player/PlayerScreen.vue'
import { useDevice } from '../sharing/device'
import HideButton from '../sharing/HideButton.vue'
import TakeBackButton from '../take-back/TakeBackButton.vue'
import { lazy } from './lazy'
import MenuButton from './menu/MenuButton.vue'

const AfterGame = lazy(() => import('./AfterGame.vue'))
const DeviceCurtain = lazy(() => import('../sharing/DeviceCurtain.vue'))

const device = useDevice()
</script>

<template>
  <PlayerScreen>
    <template #menu
      ><TakeBackButton /><HideButton /><HurryButton /><GuessButton v-if="!device.isCurtained" /><MenuButton
    /></template>
    <template v-if="device.isCurtained" #onlooker><DeviceCurtain /></template>
    <template #after-game><AfterGame /></template>
  </PlayerScreen>
  <RoleGate />
</template>
