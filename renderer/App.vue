<script setup lang="ts">
import { defineAsyncComponent } from 'vue'

const screens = {
  launcher: () => import('./launcher/LauncherApp.vue'),
  table: () => import('./table/TableApp.vue'),
  room: () => import('./room/RoomApp.vue'),
}

function screenName(): keyof typeof screens {
  // Only the desktop app's own launcher window has the preload's bridge.
  if ('sundown' in window) return 'launcher'
  return /^\/table\/?$/.test(location.pathname) ? 'table' : 'room'
}

const Screen = defineAsyncComponent(screens[screenName()])
</script>

<template>
  <Screen />
</template>
