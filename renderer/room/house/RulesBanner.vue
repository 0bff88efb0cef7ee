<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import ActionButton from '../../ui/ActionButton.vue'
import { openSheet } from '../menu/sheet'
import StatusBanner from '../status/StatusBanner.vue'

const session = useSession()

const seenIn = ref<string>()
/** "Play again" skips the lobby, so the deal itself says it, until the player is busy with their first turn. */
const isDue = computed(() => {
  const { view, game, log } = session
  if (!view?.house || !view.me || view.me.prompt || view.winners || seenIn.value === game?.id) return false
  return log.filter(({ type }) => type === 'turn').length <= 1 && view.turn !== view.me.seat
})

// Once it has made way for a question, it does not come back.
watch(isDue, (due) => due || (seenIn.value = session.game?.id))

function show(): void {
  seenIn.value = session.game?.id
  openSheet('rules')
}
</script>

<template>
  <StatusBanner v-if="isDue" icon="book" :text="t('house.banner')">
    <ActionButton tone="plum" small @click="show">{{ t('house.show') }}</ActionButton>
    <ActionButton small @click="seenIn = session.game?.id">{{ t('room.ok') }}</ActionButton>
  </StatusBanner>
</template>
