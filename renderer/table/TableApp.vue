<script setup lang="ts">
import { computed, watch } from 'vue'
import { wakeAudio, wakeAudioOnTouch } from '../sound/audio'
import { playSound } from '../sound/speaker'
import { useSession } from '../stores/session'
import DuskSky from '../ui/DuskSky.vue'
import LiveTable from './screens/LiveTable.vue'
import TableEnding from './screens/TableEnding.vue'
import TableLobby from './screens/TableLobby.vue'
import TableAnnouncer from './TableAnnouncer.vue'
import TableControls from './TableControls.vue'
import TvFrame from './TvFrame.vue'
import { useLiveShow } from './use-live-show'

const session = useSession()
const show = useLiveShow()

// The desktop app's window may sound at once. A browser waits for a click.
wakeAudio()
wakeAudioOnTouch()

const screen = computed(() => {
  if (!session.game) return 'lobby'
  return show.value.scene.board.winners ? 'ending' : 'game'
})

watch(
  () => session.room?.seats.length,
  (now = 0, before = now) => now > before && !session.game && playSound('arrive'),
)
</script>

<template>
  <main>
    <TvFrame v-if="session.room">
      <template #backdrop>
        <DuskSky v-if="screen === 'game'" :horizon="0.37" ground="night" />
        <DuskSky v-else sun rays />
      </template>
      <template #default="{ height }">
        <TableLobby v-if="screen === 'lobby'" :room="session.room" />
        <TableEnding v-else-if="screen === 'ending'" :board="show.scene.board" :room="session.room" />
        <LiveTable v-else :show="show" :room="session.room" :height="height" />
      </template>
    </TvFrame>
    <TableControls :in-lobby="screen === 'lobby'" />
    <TableAnnouncer />
  </main>
</template>
