<script setup lang="ts">
import { CARDS, CHARACTERS, FIRST_SET } from '@shared/sets/facts'
import { computed } from 'vue'
import { cardArt, inksOf } from '../../art/card-art'
import DrawingLayer from '../../art/DrawingLayer.vue'
import CharacterPortrait from '../../ui/CharacterPortrait.vue'
import { setName } from '../../ui/names'

const { sets } = defineProps<{ sets: string[] }>()

const firstOf = (content: Record<string, { set: string }>, set: string) =>
  Object.entries(content).find(([, facts]) => facts.set === set)?.[0]

/** A set is pictured by its first card, or else by its first character. */
const tiles = computed(() =>
  sets
    .filter((set) => set !== FIRST_SET)
    .map((set) => ({ set, card: firstOf(CARDS, set), character: firstOf(CHARACTERS, set) })),
)
</script>

<template>
  <div v-if="tiles.length" class="sets">
    <span v-for="{ set, card, character } in tiles" :key="set" role="img" :aria-label="setName(set)">
      <svg v-if="card" viewBox="-10 -10 120 120" :style="{ background: inksOf(card).ground }">
        <DrawingLayer :drawing="cardArt(card).figure" />
      </svg>
      <CharacterPortrait v-else :character tight />
    </span>
  </div>
</template>

<style scoped>
.sets {
  display: flex;
  justify-content: center;
  gap: 12px;
  margin-bottom: 10px;
}
span {
  display: grid;
  flex: 0 1 96px;
  overflow: hidden;
  border: 4px solid var(--paper);
  border-radius: 10px;
  transform: rotate(-2deg);
}
span:nth-child(even) {
  transform: rotate(2deg);
}
</style>
