<script setup lang="ts">
import { computed, watch } from 'vue'
import TableShow from '../evening/tv/TableShow.vue'
import { lazy } from '../room/lazy'
import { seatedPeople } from '../room/people/next-game'
import { wakeAudio, wakeAudioOnTouch } from '../sound/audio'
import { playSound } from '../sound/speaker'
import { useSession } from '../stores/session'
import DuskSky from '../ui/DuskSky.vue'
import LiveTable from './screens/LiveTable.vue'
import OpeningShow from './screens/OpeningShow.vue'
import TableLobby from './screens/TableLobby.vue'
import TableAnnouncer from './TableAnnouncer.vue'
import TableControls from './TableControls.vue'
import TvFrame from './TvFrame.vue'
import { useLiveShow } from './use-live-show'

const SeasonShow = lazy(() => import('../season/SeasonShow.vue'))
const HowToPlay = lazy(() => import('../learn/HowToPlay.vue'))

const session = useSession()
// The deal passes unheard under the opening.
const show = useLiveShow((name) => void (session.room?.opening || playSound(name)))

// The desktop app's window may sound at once. A browser waits for a click.
wakeAudio()
wakeAudioOnTouch()

const screen = computed(() => {
  const { screening, finished } = session.evening
  if (screening || (finished && show.value.scene.board.winners)) return 'evening'
  if (session.room?.opening) return 'opening'
  return session.game ? 'game' : 'lobby'
})

const lesson = computed(() => session.room?.lesson)

watch(
  () => session.room?.seats.length,
  (now = 0, before = now) => now > before && !session.game && playSound('arrive'),
)
</script>

<template>
  <main>
    <HowToPlay
      v-if="lesson"
      :place="lesson"
      :from="session.room?.shownMs"
      :sets="session.room?.settings.sets"
      :players="session.room && seatedPeople(session.room).length"
    />
    <SeasonShow v-else-if="session.evening.season" :shown="session.evening.season" />
    <TableShow v-else-if="session.room && screen === 'evening'" :room="session.room" />
    <TvFrame v-else-if="session.room">
      <template #backdrop>
        <DuskSky v-if="screen === 'game'" :horizon="0.37" ground="night" />
        <DuskSky v-else :horizon="0.82" rays />
      </template>
      <template #default="{ height }">
        <TableLobby v-if="screen === 'lobby'" :room="session.room" :scores="session.evening.scores" />
        <OpeningShow
          v-else-if="session.room.opening && session.view"
          :opening="session.room.opening"
          :board="session.view"
          :people="session.room.seats"
        />
        <LiveTable v-else :show="show" :room="session.room" :height="height" />
      </template>
    </TvFrame>
    <TableControls :in-lobby="screen === 'lobby' && !lesson && !session.evening.season" />
    <TableAnnouncer />
  </main>
</template>
