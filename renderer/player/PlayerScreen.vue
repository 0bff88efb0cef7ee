<script setup lang="ts">
import { isOut } from '@shared/evening/out'
import { computed, provide } from 'vue'
import { COUNTED_SUITS } from '../art/suits'
import { lazy } from '../room/lazy'
import { useSession } from '../stores/session'
import DuskSky from '../ui/DuskSky.vue'
import { SUMMONED, vGuard } from '../ui/guard'
import { useAlerts } from './alerts'
import ActionDock from './frame/ActionDock.vue'
import MyBar from './frame/MyBar.vue'
import OnlookerPanel from './frame/OnlookerPanel.vue'
import PromptHeader from './frame/PromptHeader.vue'
import HandRow from './hand/HandRow.vue'
import './key-caps.css'
import { useShortcuts } from './keyboard'
import { useLayout } from './layout'
import ScreenReaderNews from './notes/ScreenReaderNews.vue'
import { useFollowedTips } from './notes/tips'
import { usePlay } from './play'
import { useScene } from './scenes/scenes'
import DoubtSheet from './sheets/DoubtSheet.vue'
import { openSheets } from './sheets/sheets'
import { useShow } from './stage/show'
import OpenWindow from './window/OpenWindow.vue'
import ZoneStrip from './zones/ZoneStrip.vue'

const OpenSheets = lazy(() => import('./sheets/OpenSheets.vue'))
const EndScene = lazy(() => import('./scenes/EndScene.vue'))
const RoundTable = lazy(async () => (await import('./laptop')).RoundTable)
const OwnSeat = lazy(async () => (await import('./laptop')).OwnSeat)
const RecentLog = lazy(async () => (await import('./laptop')).RecentLog)

const session = useSession()
const play = usePlay()
const layout = useLayout()
const { scene, offTable } = useScene()
useAlerts()
const usesKeys = useShortcuts()
// The show must outlast the scenes that draw it.
useShow()
useFollowedTips()
provide(
  COUNTED_SUITS,
  computed(() => session.view?.suits),
)

const over = computed(() => !!session.view?.winners)
const isOnlooking = computed(() => !play.me || (!!session.view && isOut(session.view, play.me.seat) && !play.asked))
const sceneName = computed(() => (over.value ? 'end' : scene.value.name))
/** A laptop keeps its table in sight, and lays a question's own scene in the middle of it. */
const isRound = computed(() => layout.value === 'laptop' && !over.value && scene.value.name !== 'pick')
/** Targets that the player's own card has lit take a tap at once, so a shot is two quick taps. */
const meaning = computed(() => (play.subject && play.step === 'target' ? SUMMONED : play.occasion))
</script>

<template>
  <main
    class="player-screen"
    :class="[layout, { round: isRound, keys: usesKeys, full: over || scene.full, onlooking: isOnlooking && !over }]"
    :data-scene="sceneName"
    :data-asked="play.asked ? play.question?.kind : undefined"
    :data-busy="play.busy || undefined"
  >
    <div v-if="sceneName === 'response' && !isRound" class="rays" />
    <DuskSky
      v-else
      :ground="isRound ? 'night' : 'ink'"
      :horizon="over ? 0.8 : isRound ? 0.42 : 0.9"
      :rays="over"
      :sun="over || sceneName === 'pick'"
    />
    <div class="header">
      <ZoneStrip v-if="layout !== 'upright' && !over" class="zones" />
      <PromptHeader class="prompt"><slot name="menu" /></PromptHeader>
    </div>
    <ZoneStrip v-if="layout === 'upright' && !over && sceneName !== 'pick'" class="zones-row" />
    <div v-if="over" v-guard="play.occasion" class="stage ending">
      <EndScene><slot name="after-game" /></EndScene>
    </div>
    <template v-else>
      <div v-if="isRound" v-guard="meaning" class="seats">
        <RoundTable :is-covered="sceneName !== 'table' && !scene.full" />
      </div>
      <component :is="scene.component" v-if="!isRound || sceneName !== 'table'" v-guard="meaning" class="stage" />
      <div v-if="$slots.onlooker" class="hand"><slot name="onlooker" /></div>
      <OnlookerPanel v-else-if="isOnlooking" v-guard="'onlooking'" class="hand" :eliminated="!!play.me" />
      <template v-else-if="!scene.full">
        <ActionDock class="dock" />
        <HandRow class="hand" :numbered="!scene.numbered" />
      </template>
      <template v-if="play.me && !isOnlooking">
        <OwnSeat v-if="isRound" class="own" :seat="play.me.seat" />
        <MyBar class="bar" :me="play.me" :off-table />
      </template>
      <RecentLog v-if="isRound" class="log" />
    </template>
    <OpenWindow />
    <ScreenReaderNews />
    <OpenSheets v-if="openSheets.length" />
    <DoubtSheet v-if="play.doubted" :doubt="play.doubted.doubt" />
  </main>
</template>

<style scoped>
.player-screen {
  --least-text: var(--phone-min);
  --header: clamp(3.4em, 8.4vh, 4.4em);
  --dock: clamp(3.4em, 8.4vh, 4.2em);
  --hand: clamp(7.6em, min(20.5vh, 35.5vw), 12.5em);
  --bar: clamp(3.7em, 9.6vh, 4.4em);
  position: relative;
  display: grid;
  grid-template:
    'header' var(--header) 'zones' auto 'stage' minmax(0, 1fr) 'dock' var(--dock) 'hand' var(--hand) 'bar' auto
    / minmax(0, 1fr);
  height: var(--screen-height);
  padding: var(--safe-top) var(--safe-right) var(--safe-bottom) var(--safe-left);
  overflow: hidden;
  isolation: isolate;
  background: var(--night);
  color: var(--paper);
  font-size: clamp(var(--phone-body), 2.2vmin + 5px, 21px);
  /* Small type is then as wide as it was measured to be. */
  text-rendering: geometricPrecision;
  -webkit-user-select: none;
  user-select: none;
}

.player-screen :deep(button) {
  text-rendering: inherit;
}

.header {
  grid-area: header;
  display: flex;
}

.prompt {
  flex: 1;
  min-width: 0;
}

.round .prompt:first-child {
  padding-left: 10em;
}

.zones {
  flex: 0 0 40%;
  align-self: center;
  min-width: 0;
  margin-left: 6px;
}

.zones-row {
  grid-area: zones;
  margin: 0 6px 1px;
}

.stage {
  grid-area: stage;
}

.ending {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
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

.player-screen.full {
  --dock: 0px;
  --hand: 0px;
}

.sideways {
  grid-template:
    'header header' max(46px, 12vh) 'stage stage' minmax(0, 1fr) 'dock hand' var(--dock) 'bar hand' auto
    / minmax(21.1em, 1fr) minmax(0, 1fr);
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
  --unit: max(11.6px, min(1.25vw, var(--screen-height) / 50));
  --header: 4.4em;
  --bar: 5.8em;
  font-size: max(var(--phone-body), var(--unit) * 1.15);
}

/* Its lengths are in the table's own unit, of which the screen has 80 by 50 or more. */
.player-screen.round {
  --dock: max(50px, var(--unit) * 3.6);
  --bar: calc(var(--unit) * 5.8);
  grid-template:
    'header header header' max(50px, var(--unit) * 4.4) 'stage stage stage' minmax(0, 1fr) 'own dock log' var(--dock)
    'own hand log' calc(var(--unit) * 7) 'own hand bar' var(--bar) / calc(var(--unit) * 17.5) minmax(0, 1fr)
    calc(var(--unit) * 17.5);
}

.seats {
  grid-area: stage;
  display: grid;
  font-size: var(--unit);
}

.own {
  grid-area: own;
  font-size: var(--unit);
}

.log {
  grid-area: log;
}

.round > :is(.stage, .dock, .hand, .own, .log, .bar) {
  position: relative;
}

.round .stage {
  justify-self: center;
  width: calc(100% - var(--unit) * 42);
  margin-top: calc(var(--unit) * 10);
}

.round.full .stage {
  grid-area: dock / dock / hand / hand;
  width: 100%;
  margin: 0;
}

.round.onlooking .hand {
  grid-area: own / own / hand / hand;
  align-self: end;
  border-top-right-radius: 0.8em;
}

.round.onlooking .log {
  grid-area: log / log / bar / bar;
}

.laptop[data-scene='pick'] .bar {
  justify-self: center;
  width: 22em;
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
