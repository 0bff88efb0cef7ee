<script setup lang="ts">
import type { Feud, Part } from '@shared/evening'
import { computed } from 'vue'
import { t } from '../../i18n'
import PlayerName from '../../table/PlayerName.vue'
import FitText from '../../ui/FitText.vue'
import PaperTicket from '../../ui/PaperTicket.vue'
import RoleMedal from '../RoleMedal.vue'

const { feud, parts } = defineProps<{ feud: Feud; parts: Part[]; worst: boolean }>()

const pair = computed(() => [feud.by, feud.target].flatMap((seat) => parts[seat] ?? []))
</script>

<template>
  <PaperTicket as="li" class="feud" :tone="worst ? 'gold' : 'paper'">
    <div v-for="(part, side) in pair" :key="side" class="who">
      <RoleMedal class="medal" :player="part" />
      <PlayerName :name="part.name" :width="220" />
    </div>
    <div class="volley">
      <b class="slab" aria-hidden="true">{{ feud.shots }}</b>
    </div>
    <FitText
      class="tally"
      :text="`${t('evening.shots.count', { count: feud.shots })} · ${t('evening.shots.hits', { count: feud.hits })}`"
    />
  </PaperTicket>
</template>

<style scoped>
.feud {
  display: grid;
  grid-template-columns: 1fr 1fr;
  align-content: center;
  padding: 0 12px;
  text-align: center;
  animation: pin 0.4s ease-out backwards;
}
.who {
  display: grid;
  justify-items: center;
}
.medal {
  width: 100px;
}
.volley {
  position: absolute;
  top: calc(50% - 86px);
  left: calc(50% - 58px);
  display: grid;
  align-items: center;
  width: 104px;
  height: 84px;
  padding-right: 14px;
  background: var(--ink);
  color: var(--cream);
  font-size: 36px;
  clip-path: polygon(0 22%, 60% 22%, 60% 0, 100% 50%, 60% 100%, 60% 78%, 0 78%);
}
.tally {
  grid-column: 1 / -1;
  font-size: 30px;
}
@keyframes pin {
  from {
    transform: translateX(160px) rotate(6deg);
    opacity: 0;
  }
}
</style>
