<script setup lang="ts">
import { kindOf, type CardId } from '@shared/engine/public'
import { computed } from 'vue'
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import EventCard from '../../ui/EventCard.vue'
import ModalSheet from '../../ui/ModalSheet.vue'
import { cardName, cardRules } from '../../ui/names'
import ReportButtons from '../report/ReportButtons.vue'

const { now, next } = defineProps<{ now?: CardId; next?: CardId }>()
defineEmits<{ close: [] }>()

const session = useSession()

const rules = computed(() => [
  ...(now ? [{ card: now, when: t('player.rule.now') }] : []),
  ...(next ? [{ card: next, when: t('table.next') }] : []),
])
</script>

<template>
  <ModalSheet :title="cardName(now ?? next ?? '')" @close="$emit('close')">
    <ReportButtons v-if="now && kindOf(now) === session.view?.judged?.source" />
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
