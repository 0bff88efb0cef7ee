<script setup lang="ts">
import { computed } from 'vue'
import AboveDialogs from '../../room/status/AboveDialogs.vue'
import { useSession } from '../../stores/session'
import { usePlay } from '../play'
import WindowBar from './WindowBar.vue'

const session = useSession()
const play = usePlay()

const clock = computed(() =>
  session.view?.me?.prompt?.question?.timed && !play.asked ? session.game?.window : undefined,
)
</script>

<template>
  <template v-if="clock">
    <WindowBar class="over-dock" :clock />
    <AboveDialogs><WindowBar class="over-dialog" :clock /></AboveDialogs>
  </template>
</template>

<style scoped>
.over-dock {
  z-index: 20;
  grid-area: dock;
  place-self: end center;
  width: min(100% - 12px, 42em);
}

/* Closing what a player is reading would be rude to all, or would point out the holder. */
.over-dialog {
  position: fixed;
  z-index: 20;
  inset: auto 6px calc(var(--safe-bottom) + 6px);
  width: min(100% - 12px, 42em);
  margin: auto;
}

body > .over-dialog {
  display: none;
}
</style>
