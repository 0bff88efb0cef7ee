<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../i18n'
import { useLayout } from '../player/layout'
import { useConnection } from '../stores/connection'
import { useSession } from '../stores/session'
import ActionButton from '../ui/ActionButton.vue'
import { moveText } from './words'

defineProps<{ worded?: boolean }>()

const session = useSession()
const layout = useLayout()
const { send } = useConnection()

const offer = computed(() => (session.room?.paused ? undefined : session.game?.takeBack))
const label = computed(
  () =>
    offer.value &&
    t('undo.buttonFor', { move: moveText(offer.value.move, { nameOf: session.nameOf, board: session.view }) }),
)

const press = (step: number) => send({ type: 'take-back', game: session.game?.id ?? '', step })
</script>

<template>
  <!-- `:key` raises the guard again for each offer, so that a double tap takes back one move. -->
  <ActionButton
    v-if="offer"
    :key="offer.step"
    tone="paper"
    icon="undo"
    small
    :label
    aria-keyshortcuts="U"
    @click="press(offer.step)"
  >
    <template v-if="worded || layout !== 'upright'" #default>{{ worded ? label : t('undo.button') }}</template>
  </ActionButton>
</template>
