<script setup lang="ts">
import type { PlayerView, Source } from '@shared/engine/public'
import { computed } from 'vue'
import { t } from '../../i18n'
import { listOf } from '../../story'
import FitText from '../../ui/FitText.vue'
import { characterMeaning, characterName, sourceName } from '../../ui/names'
import PaperTicket from '../../ui/PaperTicket.vue'
import { emWidth } from '../../ui/text-width'
import { at, useLayout } from './placing'

/** `raised` leaves the middle to a row of cards. `off` is what keeps the ability from working. */
const { player, raised, off } = defineProps<{ player: PlayerView; raised: boolean; off?: Source }>()

const ROW_PX = 790
const SIZES = [36, 32, 28, 24]

const layout = useLayout()

const characters = computed(() => {
  const { character, borrowed, alsoBorrowed = [] } = player
  return borrowed ? [borrowed, ...alsoBorrowed] : character ? [character] : []
})
const sentence = computed(() =>
  off ? t('table.abilityOff', { source: sourceName(off) }) : characters.value.map(characterMeaning).join(' '),
)

/** Over a row of cards there is room for one large line, or two smaller ones. */
const size = computed(() => {
  const rowsAt = (px: number) => (raised && px > 28 ? 1 : 1.85)
  return SIZES.find((px) => emWidth(sentence.value) * px <= rowsAt(px) * ROW_PX) ?? SIZES.at(-1)
})
</script>

<template>
  <PaperTicket
    v-if="sentence"
    class="thinker"
    tone="gold"
    :style="at({ x: layout.centre.x, y: layout.centre.y - (raised ? 132 : 50) })"
    data-ability
  >
    <FitText class="name poster" :text="listOf(characters.map(characterName))" />
    <p :style="{ fontSize: `${size}px` }">{{ sentence }}</p>
  </PaperTicket>
</template>

<style scoped>
.thinker {
  width: 850px;
  padding: 4px 24px 10px;
  text-align: center;
  transform: translate(-50%, -50%);
  animation: appear 0.25s ease-out;
}
.name {
  font-size: 32px;
  line-height: 42px;
}
p {
  font-weight: 700;
  line-height: 1.1;
}
@keyframes appear {
  from {
    opacity: 0;
  }
}
</style>
