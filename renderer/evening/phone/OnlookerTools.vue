<script setup lang="ts">
import { t } from '../../i18n'
import { openSheet } from '../../room/menu/sheet'
import ActionButton from '../../ui/ActionButton.vue'
import ReactionBar from './ReactionBar.vue'
import { useSuspects } from './suspects'

/** The slot says why the viewer only looks on. */
defineSlots<{ default(): unknown }>()

const suspects = useSuspects()
</script>

<template>
  <div class="onlooker-tools">
    <div class="top">
      <slot />
      <ActionButton v-if="suspects.length" class="guess" icon="search" small @click="openSheet('guesses')">
        {{ t('evening.guess.open') }}
      </ActionButton>
    </div>
    <ReactionBar />
  </div>
</template>

<style scoped>
.onlooker-tools {
  display: flex;
  flex-direction: column;
  justify-content: center;
  gap: 0.5em;
  width: min(100%, 30em);
  height: 100%;
}
.top {
  display: flex;
  flex: 0 1 5em;
  gap: 0.5em;
  min-height: 0;
}
.guess {
  flex: none;
  flex-direction: column;
  gap: 0.1em;
  width: 6em;
  padding-inline: 0.2em;
}
</style>
