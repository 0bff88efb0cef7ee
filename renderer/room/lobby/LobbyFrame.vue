<script setup lang="ts">
import type { RoomView } from '@shared/protocol'
import DuskSky from '../../ui/DuskSky.vue'
import MenuButton from '../menu/MenuButton.vue'
import RoleTally from './RoleTally.vue'

defineProps<{ room: RoomView }>()
</script>

<template>
  <main class="lobby">
    <div class="scene">
      <DuskSky :horizon="0.96" sun rays />
      <header>
        <slot name="header" />
        <MenuButton class="menu" />
      </header>
      <slot />
    </div>
    <footer>
      <RoleTally :room class="tally" />
      <slot name="action" />
    </footer>
  </main>
</template>

<style scoped>
.lobby {
  --gutter: 10px;
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  height: 100%;
}

.scene {
  position: relative;
  isolation: isolate;
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  padding: var(--safe-top) var(--safe-right) 0 var(--safe-left);
}

header {
  display: flex;
  align-items: center;
  gap: 8px;
  padding: 8px var(--gutter);
}

.menu {
  flex: none;
  margin-left: auto;
}

footer {
  display: grid;
  align-items: center;
  gap: 6px 16px;
  padding: 6px calc(var(--gutter) + var(--safe-right)) calc(12px + var(--safe-bottom))
    calc(var(--gutter) + var(--safe-left));
  background: var(--ink);
}

.tally {
  font-size: 13px;
}

@media (min-width: 540px) {
  footer {
    grid-template-columns: minmax(0, 1fr) auto;
  }

  .tally {
    justify-content: flex-start;
  }
}

@media (min-width: 1000px) and (min-height: 500px) {
  .lobby {
    --gutter: max(24px, 50vw - 95vh);
    font-size: clamp(16px, min(1.2vw, 1.95vh), 40px);
  }

  header {
    padding-block: 14px;
  }

  footer {
    padding-block: 12px 18px;
    font-size: 1.25em;
  }

  .tally {
    font-size: 1em;
  }
}
</style>
