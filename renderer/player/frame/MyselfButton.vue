<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../i18n'
import { isPaired } from '../../pairs/stance'
import { useSession } from '../../stores/session'
import { seatName } from '../../story/telling'
import ActionButton from '../../ui/ActionButton.vue'
import { useHinted } from '../hinted'
import HintMark from '../HintMark.vue'
import { usePlay } from '../play'

// The player's own seat is not among those on the screen, so this stands in for it as a target.

const session = useSession()
const play = usePlay()
const { isHintedSeat } = useHinted()

const target = computed(() => play.targets.find(({ seat, blocked }) => seat === play.me?.seat && !blocked))
const marked = computed(() => play.draft?.seats.some((seat) => seat === play.me?.seat))
</script>

<template>
  <ActionButton
    v-if="target && play.question?.kind !== 'expose'"
    class="myself"
    small
    :summoned="!!play.subject"
    :tone="marked ? 'paper' : target.warning ? 'plum' : 'gold'"
    :icon="marked ? 'check' : undefined"
    :aria-pressed="marked || undefined"
    aria-keyshortcuts="M"
    :data-tap="target.warning || marked ? undefined : 'target'"
    @click="play.aim(target.seat)"
  >
    {{ isPaired(session.view) ? seatName(play.telling, target.seat) : t('player.myself') }}
    <HintMark v-if="isHintedSeat(target.seat)" />
  </ActionButton>
</template>

<style scoped>
.myself {
  position: relative;
  /* A character's name takes two lines before it takes the room of the card's meaning. */
  max-width: 7.5em;
}
</style>
