<script setup lang="ts">
import HurryButton from '../company/HurryButton.vue'
import GuessButton from '../evening/phone/GuessButton.vue'
import RoleGate from '../opening/RoleGate.vue'
import PlayerScreen from '../player/PlayerScreen.vue'
import AfterGame from './AfterGame.vue'
import MenuButton from './menu/MenuButton.vue'
</script>

<template>
  <PlayerScreen>
    <template #menu><HurryButton /><GuessButton /><MenuButton /></template>
    <template #after-game><AfterGame /></template>
  </PlayerScreen>
  <RoleGate />
</template>
