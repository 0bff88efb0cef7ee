<script setup lang="ts">
import { REACTION_LIMIT, REACTIONS, type Reaction } from '@shared/evening/reactions'
import { computed, ref } from 'vue'
import { t } from '../../i18n'
import { useConnection } from '../../stores/connection'
import { useSession } from '../../stores/session'
import ReactionFace from '../ReactionFace.vue'

const session = useSession()
const { send } = useConnection()

/** The host keeps the limit. Counting here as well lets the buttons show when it has been reached. */
const spent = ref(0)
const isResting = computed(() => spent.value >= REACTION_LIMIT.count)

async function react(reaction: Reaction): Promise<void> {
  if (isResting.value) return
  spent.value++
  await send({ type: 'react', reaction }, { quiet: true })
  setTimeout(() => spent.value--, REACTION_LIMIT.ms)
}
</script>

<template>
  <div
    v-if="session.me && session.room?.settings.reactions"
    class="reaction-bar"
    role="group"
    :aria-label="t('evening.react.title')"
  >
    <button
      v-for="reaction in REACTIONS"
      :key="reaction"
      type="button"
      :aria-label="t(`evening.reaction.${reaction}`)"
      :title="t(`evening.reaction.${reaction}`)"
      :aria-disabled="isResting"
      @click="react(reaction)"
    >
      <ReactionFace :reaction />
    </button>
  </div>
</template>

<style scoped>
.reaction-bar {
  display: flex;
  justify-content: space-around;
}
button {
  display: grid;
  place-items: center;
  min-width: 40px;
  min-height: var(--tap-min);
  flex: 1;
  font-size: clamp(28px, 5vmin + 12px, 40px);
  transition:
    transform 0.1s,
    opacity 0.2s;
}
button:active {
  transform: scale(1.25);
}
[aria-disabled='true'] {
  opacity: 0.35;
}
</style>
