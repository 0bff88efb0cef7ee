<script setup lang="ts">
import type { CharacterId } from '@shared/engine/public'
import { characterMeaning, characterName } from '../ui/names'
import PaperTicket from '../ui/PaperTicket.vue'
import PortraitMedal from '../ui/PortraitMedal.vue'

// The characters that lie face up for the pick, on the TV.

defineProps<{ characters: CharacterId[] }>()
</script>

<template>
  <PaperTicket as="ul" class="spread">
    <li v-for="character in characters" :key="character">
      <PortraitMedal class="medal" :character tight />
      <p>
        <b class="slab">{{ characterName(character) }}</b>
        {{ characterMeaning(character) }}
      </p>
    </li>
  </PaperTicket>
</template>

<style scoped>
.spread {
  display: grid;
  gap: 4px;
  width: 640px;
  padding: 16px 24px;
  transform: translate(-50%, calc(24px - 50%)) rotate(-1deg);
}
li {
  display: flex;
  align-items: center;
  gap: 16px;
  color: var(--soft);
  font-size: 24px;
  line-height: 1.15;
}
.medal {
  flex: none;
  width: 68px;
}
b {
  color: var(--ink);
}
</style>
