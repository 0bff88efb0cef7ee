<script setup lang="ts">
import type { CardId, CardKind } from '@shared/engine/public'
import { cardFacts } from '@shared/sets/facts'
import { computed } from 'vue'
import { t } from '../i18n'
import CardIcon from './CardIcon.vue'
import { asKind, cardName } from './names'

const { card } = defineProps<{ card: CardId | CardKind; labelled?: boolean }>()

const facts = computed(() => cardFacts(asKind(card)))
const label = computed(() => {
  const reach = facts.value?.reach
  return reach ? t('ui.weapon', { name: cardName(card), reach }) : cardName(card)
})
</script>

<template>
  <span
    class="gear-chip"
    :class="`is-${facts?.purpose === 'trap' && facts.colour !== 'black' ? 'trap' : facts?.colour}`"
    role="img"
    :aria-label="label"
  >
    <CardIcon class="gear-icon" :kind="card" />
    <span v-if="labelled" class="gear-name">{{ cardName(card) }}</span>
    <span v-if="facts?.reach" class="slab">{{ facts.reach }}</span>
  </span>
</template>

<style scoped>
.gear-chip {
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 0.15em;
  min-width: 1.6em;
  height: 1.6em;
  padding: 0 0.1em;
  border: max(1px, 0.08em) solid var(--ink);
  border-radius: 0.18em;
  background: var(--blue);
  color: var(--cream);
  line-height: 1;
  white-space: nowrap;
  vertical-align: middle;
  text-shadow: none;
}
.gear-icon {
  font-size: 1.22em;
}
.gear-name {
  padding: 0 0.15em;
}
.is-brown {
  background: var(--brown);
}
.is-green {
  border-radius: 0.8em;
  background: var(--green);
}
.is-green .gear-icon {
  font-size: 1.1em;
}
.is-black {
  background: var(--black);
  box-shadow: inset 0 0 0 max(1px, 0.06em) var(--gold);
}
.is-black .gear-icon {
  font-size: 1.1em;
}
.is-trap {
  background: var(--orange);
  color: var(--ink);
}
</style>
