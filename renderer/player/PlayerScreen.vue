<script setup lang="ts">
import { isOut } from '@shared/evening/out'
import { computed } from 'vue'
import { lazy } from '../room/lazy'
import { useSession } from '../stores/session'
import DuskSky from '../ui/DuskSky.vue'
import { SUMMONED, vGuard } from '../ui/guard'
import { useAlerts } from './alerts'
import ActionDock from './frame/ActionDock.vue'
import MyBar from './frame/MyBar.vue'
import OnlookerPanel from './frame/OnlookerPanel.vue'
import PromptHeader from './frame/PromptHeader.vue'
import SidePanel from './frame/SidePanel.vue'
import HandRow from './hand/HandRow.vue'
import './key-caps.css'
import { useShortcuts } from './keyboard'
import { useLayout } from './layout'
import ScreenReaderNews from './notes/ScreenReaderNews.vue'
import { useFollowedTips } from './notes/tips'
import { usePlay } from './play'
import EndScene from './scenes/EndScene.vue'
import { useScene } from './scenes/scenes'
import DoubtSheet from './sheets/DoubtSheet.vue'
import { openSheets } from './sheets/sheets'

const OpenSheets = lazy(() => import('./sheets/OpenSheets.vue'))

const session = useSession()
const play = usePlay()
const layout = useLayout()
const { scene, offTable } = useScene()
useAlerts()
useShortcuts()
useFollowedTips()

const over = computed(() => !!session.view?.winners)
const isOnlooking = computed(() => !play.me || (!!session.view && isOut(session.view, play.me.seat) && !play.asked))
const sceneName = computed(() => (over.value ? 'end' : scene.value.name))
/** Targets that the player's own card has lit take a tap at once, so a shot is two quick taps. */
const meaning = computed(() => (play.subject && play.step === 'target' ? SUMMONED : play.occasion))
</script>

<template>
  <main
    class="player-screen"
    :class="[layout, { full: over || scene.full, onlooking: isOnlooking && !over }]"
    :data-scene="sceneName"
    :data-asked="play.asked ? play.question?.kind : undefined"
    :data-busy="play.busy || undefined"
  >
    <div v-if="sceneName === 'response'" class="rays" />
    <DuskSky v-else :horizon="over ? 0.8 : 0.9" :rays="over" :sun="over || sceneName === 'pick'" />
    <PromptHeader class="header"><slot name="menu" /></PromptHeader>
    <EndScene v-if="over" v-guard="play.occasion" class="stage"><slot name="after-game" /></EndScene>
    <template v-else>
      <component :is="scene.component" v-guard="meaning" class="stage" />
      <OnlookerPanel v-if="isOnlooking" v-guard="'onlooking'" class="hand" :eliminated="!!play.me" />
      <template v-else-if="!scene.full">
        <ActionDock class="dock" />
        <HandRow class="hand" :numbered="!scene.numbered" />
      </template>
      <MyBar v-if="play.me && play.myself && !isOnlooking" class="bar" :me="play.me" :myself="play.myself" :off-table />
    </template>
    <SidePanel v-if="layout === 'laptop'" class="side" />
    <ScreenReaderNews />
    <OpenSheets v-if="openSheets.length" />
    <DoubtSheet v-if="play.doubted" :doubt="play.doubted.doubt" />
  </main>
</template>

<style scoped>
.player-screen {
  --header: clamp(3.4em, 8.4vh, 4.4em);
  --dock: clamp(3.6em, 9vh, 4.2em);
  --hand: clamp(7.6em, min(21vh, 36vw), 12.5em);
  --bar: clamp(3.7em, 9.6vh, 4.4em);
  position: relative;
  display: grid;
  grid-template:
    'header' var(--header) 'stage' minmax(0, 1fr) 'dock' var(--dock) 'hand' var(--hand) 'bar' auto
    / minmax(0, 1fr);
  height: var(--screen-height);
  padding: var(--safe-top) var(--safe-right) var(--safe-bottom) var(--safe-left);
  overflow: hidden;
  isolation: isolate;
  background: var(--night);
  color: var(--paper);
  font-size: clamp(var(--phone-body), 2.2vmin + 5px, 21px);
  -webkit-user-select: none;
  user-select: none;
}

.header {
  grid-area: header;
}

.stage {
  grid-area: stage;
}

.dock {
  grid-area: dock;
}

.hand {
  grid-area: hand;
}

.bar {
  grid-area: bar;
  height: var(--bar);
}

.side {
  grid-area: side;
}

.player-screen.full {
  --dock: 0px;
  --hand: 0px;
}

.sideways {
  grid-template:
    'header header' max(46px, 12vh) 'stage stage' minmax(0, 1fr) 'dock hand' var(--dock) 'bar hand' auto
    / minmax(20.4em, 1fr) minmax(0, 1fr);
}

.sideways.full {
  grid-template-areas: 'header header' 'stage stage' 'dock hand' 'bar bar';
}

.player-screen.onlooking {
  --dock: 0px;
  --hand: auto;
}

.sideways.onlooking {
  grid-template-areas: 'header header' 'stage stage' 'dock dock' 'hand hand';
}

.laptop {
  --header: 4.2em;
  --dock: 3.4em;
  --hand: clamp(8em, 23vh, 12.5em);
  grid-template:
    'header side' var(--header) 'stage side' minmax(0, 1fr) 'dock side' var(--dock) 'hand side' var(--hand)
    'bar side' auto / minmax(0, 1fr) clamp(12em, 22vw, 17em);
  font-size: clamp(var(--phone-body), min(1.45vw, 2.3vh), 24px);
}

[data-scene='response'] {
  --heading-colour: var(--cream);
}

.upright[data-scene='response'] {
  --header: clamp(3.6em, 10.5vh, 5em);
}

.upright[data-scene='end'],
.laptop[data-scene='end'] {
  --header: clamp(4em, 13vh, 7em);
}

.rays {
  position: absolute;
  z-index: -1;
  inset: 0;
  background: repeating-conic-gradient(at 50% 25%, var(--target) 0 10deg, var(--wine) 10deg 20deg);
}
</style>
