<script setup lang="ts">
import DuskSky from '../ui/DuskSky.vue'
import PaperTicket from '../ui/PaperTicket.vue'
import SundownLogo from '../ui/SundownLogo.vue'

defineProps<{ title: string }>()
</script>

<template>
  <main class="dusk-page">
    <DuskSky :horizon="0.86" sun rays />
    <div class="middle">
      <SundownLogo class="logo" />
      <PaperTicket class="notice">
        <h1 class="poster">{{ title }}</h1>
        <slot />
      </PaperTicket>
    </div>
    <footer><slot name="footer" /></footer>
  </main>
</template>

<style scoped>
.dusk-page {
  position: relative;
  isolation: isolate;
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  height: 100%;
  padding: var(--safe-top) var(--safe-right) var(--safe-bottom) var(--safe-left);
  font-size: clamp(16px, 2.4vmin, 48px);
}

.middle {
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 3vh;
  padding: 12px 16px;
  overflow-y: auto;
}

/* Above the middle, so that a phone's keyboard leaves the field in sight. */
.middle::before,
.middle::after {
  content: '';
  flex: 1;
}

.middle::after {
  flex: 3;
}

.logo {
  font-size: min(16vw, 13vh);
}

.notice {
  --notch: 12px;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.7em;
  width: min(100%, 25em);
  padding: 1.2em;
  text-align: center;
}

h1 {
  font-size: 1.6em;
  line-height: 1.1;
}

footer {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 8px;
  min-height: 60px;
  padding: 0 12px 8px;
  font-size: 15px;
}

@media (max-height: 440px) {
  .middle {
    gap: 0;
    padding-block: 6px;
  }

  .logo {
    display: none;
  }

  .notice {
    gap: 0.4em;
    width: min(100%, 34em);
    padding: 0.8em 1.2em;
  }
}
</style>
