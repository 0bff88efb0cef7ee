<script setup lang="ts">
import { computed, defineAsyncComponent, ref, watch } from 'vue'
import { t } from '../i18n'
import { wakeAudio, wakeAudioOnTouch } from '../sound/audio'
import { playSound } from '../sound/speaker'
import { useConnection } from '../stores/connection'
import { useSession } from '../stores/session'
import DuskSky from '../ui/DuskSky.vue'
import LiveTable from './screens/LiveTable.vue'
import TableEnding from './screens/TableEnding.vue'
import TableLobby from './screens/TableLobby.vue'
import TableAnnouncer from './TableAnnouncer.vue'
import TableControls from './TableControls.vue'
import TvFrame from './TvFrame.vue'
import { useLiveShow } from './use-live-show'

const HowToPlay = defineAsyncComponent(() => import('../learn/HowToPlay.vue'))

const session = useSession()
const show = useLiveShow()
useConnection().connect('table')

// The desktop app's window may sound at once. A browser waits for a click.
wakeAudio()
wakeAudioOnTouch()

const screen = computed(() => {
  if (!session.game) return 'lobby'
  return show.value.scene.board.winners ? 'ending' : 'game'
})

// The table has no host's powers, so it can only put a finished lesson away on its own screen.
const isTeaching = ref(false)
watch(
  () => session.room?.showing === 'how-to-play',
  (asked) => (isTeaching.value = asked),
  { immediate: true },
)

watch(
  () => session.room?.seats.length,
  (now = 0, before = now) => now > before && !session.game && playSound('arrive'),
)
</script>

<template>
  <main>
    <TvFrame>
      <template #backdrop>
        <DuskSky v-if="screen === 'game'" :horizon="0.4" ground="night" />
        <DuskSky v-else sun rays />
      </template>
      <template #default="{ height }">
        <h1 v-if="!session.room" class="waiting poster">{{ t('table.connecting') }}</h1>
        <HowToPlay v-else-if="isTeaching" tv @close="isTeaching = false" />
        <TableLobby v-else-if="screen === 'lobby'" :room="session.room" />
        <TableEnding v-else-if="screen === 'ending'" :board="show.scene.board" :room="session.room" />
        <LiveTable v-else :show="show" :room="session.room" :height="height" />
      </template>
    </TvFrame>
    <TableControls :in-lobby="screen === 'lobby'" />
    <TableAnnouncer />
  </main>
</template>

<style scoped>
.waiting {
  margin-top: 360px;
  font-size: var(--tv-headline);
  text-align: center;
}
</style>
