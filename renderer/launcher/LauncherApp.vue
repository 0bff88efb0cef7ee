<script setup lang="ts">
import { t } from '../i18n'
import ActionButton from '../ui/ActionButton.vue'
import DuskSky from '../ui/DuskSky.vue'
import SundownLogo from '../ui/SundownLogo.vue'
import CardFan from './CardFan.vue'
import HostPoster from './HostPoster.vue'
import JoinPoster from './JoinPoster.vue'
import LauncherBar from './LauncherBar.vue'
import { useLauncher } from './store'

const launcher = useLauncher()
void launcher.load()
</script>

<template>
  <div v-if="launcher.state" class="launcher">
    <DuskSky sun rays :horizon="0.88" />
    <header>
      <h1><SundownLogo /></h1>
      <p class="tagline">{{ t('desktop.tagline') }}</p>
      <div class="newcomer">
        <label class="name">
          {{ t('desktop.yourName') }}
          <input
            v-model="launcher.name"
            class="field slab"
            maxlength="128"
            :placeholder="t('desktop.namePlaceholder')"
          />
        </label>
        <ActionButton tone="paper" icon="star" small @click="launcher.learn">{{ t('guide.start') }}</ActionButton>
      </div>
    </header>
    <main :aria-busy="launcher.busy">
      <HostPoster :saved="launcher.state.saved" />
      <CardFan class="fan" />
      <JoinPoster :state="launcher.state" />
    </main>
    <LauncherBar :version="launcher.state.version" />
  </div>
</template>

<style scoped>
/* Everything is sized in em, so the whole poster grows with the window. */
.launcher {
  position: relative;
  isolation: isolate;
  display: grid;
  grid-template-rows: auto minmax(0, 1fr) auto;
  height: 100%;
  font-size: max(13px, min(1.55vw, 2.3vh));
  user-select: none;
}

header {
  display: grid;
  justify-items: center;
  gap: 0.6em;
  padding-top: 1.1em;
}

h1 {
  font-size: 5.4em;
  line-height: 1;
}

.tagline {
  font-size: 1.1em;
}

.newcomer {
  display: flex;
  align-items: center;
  gap: 1.4em;
}

.name {
  display: flex;
  align-items: center;
  gap: 0.7em;
  color: var(--gold);
  font-weight: 700;
}

.name input {
  width: 13em;
}

main {
  display: grid;
  grid-template-columns: minmax(0, 23em) minmax(0, 14em) minmax(0, 23em);
  grid-template-rows: minmax(min(21em, 100%), max-content);
  place-content: center;
  gap: 1em;
  padding: 1.4em 2em 0.9em;
}

.fan {
  align-self: center;
}

.name input::placeholder {
  font: 600 1em var(--font-text);
}

@media (max-width: 860px) {
  main {
    grid-template-columns: 1fr 1fr;
    gap: 2em;
  }

  main .fan {
    display: none;
  }
}
</style>
