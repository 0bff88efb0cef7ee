<script setup lang="ts">
import type { Action } from '@shared/engine/public'
import { computed } from 'vue'
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import CardBack from '../../ui/CardBack.vue'
import GameCard from '../../ui/GameCard.vue'
import { cardName } from '../../ui/names'
import FitBlock from '../FitBlock.vue'
import HintMark from '../HintMark.vue'
import HintNote from '../notes/HintNote.vue'
import { usePlay } from '../play'

defineProps<{ piles: Action[] }>()

const session = useSession()
const play = usePlay()
const top = computed(() => session.view?.discard.top ?? '')
</script>

<template>
  <div class="draw-choices">
    <div v-if="session.hint || play.draft" class="words">
      <FitBlock>
        <HintNote v-if="session.hint" :hint="session.hint" />
        <template v-else>{{ t('player.ask.draw') }}</template>
      </FitBlock>
    </div>
    <button
      v-for="action in piles"
      :key="action.pile"
      type="button"
      :aria-keyshortcuts="action.pile === 'deck' ? 'Enter' : 'P'"
      data-tap="choice"
      @click="play.act(action)"
    >
      <CardBack v-if="action.pile === 'deck'" class="card" />
      <GameCard v-else class="card" :card="top" form="bare" />
      <FitBlock class="label slab">
        {{ action.pile === 'deck' ? t('player.draw.deck') : t('player.draw.discard', { card: cardName(top) }) }}
      </FitBlock>
      <HintMark v-if="session.hint?.move.pile === action.pile" />
    </button>
  </div>
</template>

<style scoped>
.draw-choices {
  display: flex;
  gap: 0.4em;
}

.draw-choices > * {
  flex: 1;
  min-width: 0;
}

button {
  position: relative;
  display: flex;
  align-items: center;
  gap: 0.4em;
  padding: 0 0.5em;
  border: 2px solid var(--ink);
  border-radius: 10px;
  background: var(--gold);
  color: var(--ink);
}

.card {
  flex: none;
  width: 1.9em;
}

.label {
  flex: 1;
}

.words {
  display: grid;
  padding: 0 0.6em;
  border-radius: 10px;
  background: var(--ink);
}
</style>
