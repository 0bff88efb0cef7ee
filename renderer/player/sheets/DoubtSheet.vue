<script setup lang="ts">
import { t, type MessageKey } from '../../i18n'
import ActionButton from '../../ui/ActionButton.vue'
import ModalSheet from '../../ui/ModalSheet.vue'
import type { Doubt } from '../doubts'
import { usePlay } from '../play'

defineProps<{ doubt: Doubt }>()

/** The button names the move, where the warning alone does not. */
const MOVES: Partial<Record<Doubt, MessageKey>> = {
  'idle-turn': 'player.endTurn',
  'last-life': 'player.answer.takeHit',
  'give-up': 'player.answer.giveUp',
}

const play = usePlay()
</script>

<template>
  <ModalSheet :title="t('player.doubt.title')" @close="play.cancel">
    <p>{{ t(`player.warning.${doubt}`) }}</p>
    <template #footer>
      <ActionButton tone="plum" aria-keyshortcuts="Y" data-tap="insist" @click="play.insist">
        {{ t(MOVES[doubt] ?? 'player.doubt.insist') }}
      </ActionButton>
      <ActionButton aria-keyshortcuts="N" @click="play.cancel">{{ t('player.doubt.back') }}</ActionButton>
    </template>
  </ModalSheet>
</template>

<style scoped>
p {
  font-size: 1.15em;
}
</style>
