<script setup lang="ts">
import PlayerScreen from '../player/PlayerScreen.vue'
import AfterGame from './AfterGame.vue'
import MenuButton from './menu/MenuButton.vue'
</script>

<template>
  <PlayerScreen>
    <template #menu><MenuButton /></template>
    <template #after-game><AfterGame /></template>
  </PlayerScreen>
</template>
