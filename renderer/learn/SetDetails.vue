<script setup lang="ts">
import { CARDS, CHARACTERS } from '@shared/sets/facts'
import { computed } from 'vue'
import CharacterPortrait from '../ui/CharacterPortrait.vue'
import { cardRules, setMeaning, setName } from '../ui/names'
import CardPicture from './CardPicture.vue'
import DetailsBlock from './DetailsBlock.vue'
import { ALL_VARIANTS, primerOf } from './reference'

/** Of a set, or of a variant. */
const { id } = defineProps<{ id: string }>()

const firstOf = (facts: Record<string, { set: string }>) => Object.keys(facts).find((key) => facts[key]?.set === id)
const card = computed(() => firstOf(CARDS))
</script>

<template>
  <DetailsBlock :name="setName(id)" :meaning="setMeaning(id)" :rules="ALL_VARIANTS.includes(id) ? cardRules(id) : ''">
    <template #picture>
      <CardPicture v-if="card" :card />
      <CharacterPortrait v-else class="portrait" :character="firstOf(CHARACTERS)" />
    </template>
    <template #points>
      <p v-for="{ name, text } in primerOf(id)" :key="name" class="point">
        <strong>{{ name }}</strong>
        {{ text }}
      </p>
    </template>
  </DetailsBlock>
</template>

<style scoped>
.portrait {
  border-radius: 6px;
}
.point {
  color: var(--haze);
  font-size: 0.94em;
}
strong {
  display: block;
  color: var(--paper);
}
</style>
