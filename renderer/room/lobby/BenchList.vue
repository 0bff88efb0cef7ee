<script setup lang="ts">
import type { PersonId, RoomView } from '@shared/protocol'
import { computed, ref } from 'vue'
import { t } from '../../i18n'
import BenchRule from '../people/BenchRule.vue'
import PersonTicket from '../people/PersonTicket.vue'
import SwapSheet from '../people/SwapSheet.vue'
import RowButton from './RowButton.vue'

const { room } = defineProps<{ room: RoomView }>()
const emit = defineEmits<{ edit: [person: PersonId] }>()

const swapping = ref<PersonId>()
const bench = computed(() => room.watchers.filter(({ watchOnly }) => !watchOnly))
</script>

<template>
  <h3>{{ t('house.bench.title') }}</h3>
  <PersonTicket v-for="person in bench" :key="person.id" :person>
    <RowButton icon="refresh" :label="t('house.bench.swapName', { name: person.name })" @click="swapping = person.id" />
    <RowButton icon="settings" :label="t('room.person.edit', { name: person.name })" @click="emit('edit', person.id)" />
  </PersonTicket>
  <BenchRule :room />
  <SwapSheet v-if="swapping" :id="swapping" :room @close="swapping = undefined" />
</template>

<style scoped>
h3 {
  color: var(--haze);
  font-size: 0.95em;
}
</style>
