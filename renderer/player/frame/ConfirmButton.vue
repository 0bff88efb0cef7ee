<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../i18n'
import ActionButton from '../../ui/ActionButton.vue'
import { usePlay } from '../play'

const play = usePlay()

/** After "Myself" it appears under the same finger, and must not take the second half of a double tap. */
const summoned = computed(() => play.canCancel && !play.draft?.seats.some((seat) => seat === play.me?.seat))
</script>

<template>
  <ActionButton
    v-if="play.draft?.action && play.complete"
    small
    :summoned
    aria-keyshortcuts="Enter"
    data-tap="confirm"
    @click="play.confirm"
  >
    {{ t(`player.verb.${play.draft.action.verb}`) }}
  </ActionButton>
</template>
