<script setup lang="ts">
import type { CardId } from '@shared/engine/public'
import { computed } from 'vue'
import { t } from '../../i18n'
import EventCard from '../../ui/EventCard.vue'
import ModalSheet from '../../ui/ModalSheet.vue'
import { cardName, cardRules } from '../../ui/names'

const { now, next } = defineProps<{ now?: CardId; next?: CardId }>()
defineEmits<{ close: [] }>()

const rules = computed(() => [
  ...(now ? [{ card: now, when: t('player.rule.now') }] : []),
  ...(next ? [{ card: next, when: t('table.next') }] : []),
])
</script>

<template>
  <ModalSheet :title="cardName(now ?? next ?? '')" @close="$emit('close')">
    <section v-for="{ card, when } in rules" :key="card">
      <h3 class="slab">{{ when }}</h3>
      <EventCard class="card" :card />
      <p>{{ cardRules(card) }}</p>
    </section>
  </ModalSheet>
</template>

<style scoped>
section {
  display: grid;
  gap: 0.4em;
  margin-bottom: 1em;
}

h3 {
  color: var(--gold);
}

.card {
  width: min(100%, 22em);
}
</style>
