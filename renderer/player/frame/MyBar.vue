<script setup lang="ts">
import { playerOf, type OwnView } from '@shared/engine/public'
import { roleSince } from '@shared/evening/roles'
import { computed } from 'vue'
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import { useLayout } from '../layout'
import { usePlay } from '../play'
import MySeat from '../seats/MySeat.vue'
import { openSheet } from '../sheets/sheets'
import BarButton from './BarButton.vue'
import RolePeek from './RolePeek.vue'

const { me } = defineProps<{ me: OwnView; offTable: boolean }>()

const session = useSession()
const play = usePlay()
const layout = useLayout()

const end = computed(() => play.prompt?.actions.find(({ verb }) => verb === 'end'))
const isOwnTurn = computed(() => {
  const { view } = session
  return view?.turn !== undefined && playerOf(view, view.turn) === playerOf(view, me.seat)
})
/** A role that has been dealt anew asks to be looked at again, whether or not it is another. */
const roleKey = computed(() => `${session.game?.id} ${roleSince(session.log, play.me?.seat ?? 0)}`)
</script>

<template>
  <footer class="my-bar" :class="{ roleless: !me.role }">
    <MySeat v-if="layout !== 'laptop'" :seat="me.seat" />
    <RolePeek v-if="me.role" :key="roleKey" class="peek" :role="me.role" :players="play.players.length" />
    <BarButton
      v-if="end"
      :strong="!end.blocked"
      :hinted="session.hint?.move.verb === 'end'"
      aria-keyshortcuts="X"
      data-tap="end"
      @click="play.act(end)"
    >
      {{ t('player.endTurn') }}
    </BarButton>
    <BarButton
      v-else-if="offTable"
      harmless
      :strong="play.looking"
      aria-keyshortcuts="T"
      :data-tap="play.looking ? 'back' : undefined"
      @click="play.toggleLooking"
    >
      {{ t(play.looking ? 'player.back' : 'player.seeTable') }}
    </BarButton>
    <!-- An answer can come at any moment, and a finger on its way to the log would end the turn. -->
    <BarButton v-else-if="isOwnTurn" harmless disabled>{{ t('player.endTurn') }}</BarButton>
    <BarButton v-else aria-keyshortcuts="L" @click="openSheet({ kind: 'log' })">{{ t('player.log.short') }}</BarButton>
  </footer>
</template>

<style scoped>
.my-bar {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(10.2em, 1fr) minmax(5.5em, 7.6em) minmax(3.8em, 5.8em);
  gap: 0.35em;
  padding: 0.27em 6px;
  border-top: 2px solid var(--brown);
  background: var(--ink);
  /* Carries the bar's colour under a phone's home indicator. */
  box-shadow: 0 var(--safe-bottom) 0 var(--ink);
}

.roleless {
  grid-template-columns: minmax(10.2em, 1fr) minmax(3.8em, 8em);
}

.laptop .my-bar.roleless {
  grid-template-columns: minmax(0, 1fr);
}

.laptop .my-bar {
  grid-template-columns: minmax(0, 6fr) minmax(0, 5fr);
  gap: 0.4em;
  padding: 0.5em 1em 1em 0.4em;
  border: 0;
  background: none;
  box-shadow: none;
}
</style>
