<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import CardBack from '../../ui/CardBack.vue'
import GameCard from '../../ui/GameCard.vue'
import { cardLabel } from '../../ui/names'
import { openSheet } from '../sheets/sheets'

defineProps<{ large?: boolean }>()

const session = useSession()
const top = computed(() => session.view?.discard.top)

const label = computed(() => {
  const counts = { deck: session.view?.deck ?? 0, discards: session.view?.discard.count ?? 0 }
  return top.value ? t('player.piles.both', { ...counts, card: cardLabel(top.value) }) : t('player.piles.deck', counts)
})
</script>

<template>
  <button
    v-if="session.view"
    type="button"
    class="piles"
    :aria-label="label"
    :disabled="!top"
    @click="top && openSheet({ kind: 'card', card: top })"
  >
    <span class="pile">
      <CardBack class="card" />
      <b>{{ session.view.deck }}</b>
    </span>
    <span class="pile">
      <GameCard v-if="top" class="card" :card="top" :form="large ? 'titled' : 'bare'" />
      <span v-else class="card empty" />
      <b>{{ session.view.discard.count }}</b>
    </span>
  </button>
</template>

<style scoped>
.piles {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: calc(var(--pile-width, 26px) / 8);
  padding: 0;
  color: var(--paper);
}

.pile {
  display: grid;
  justify-items: center;
  gap: 1px;
}

.card {
  width: var(--pile-width, 26px);
  aspect-ratio: 200 / 280;
}

.empty {
  border: 2px dashed var(--haze);
  border-radius: 10%;
  opacity: 0.5;
}

b {
  padding: 0 0.3em;
  border-radius: 0.4em;
  background: var(--ink);
  font-size: max(var(--phone-min), 0.85em);
  line-height: 1.1;
}
</style>
