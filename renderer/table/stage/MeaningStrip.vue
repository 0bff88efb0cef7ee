<script setup lang="ts">
import type { CharacterId } from '@shared/engine/public'
import PaperTicket from '../../ui/PaperTicket.vue'
import PortraitMedal from '../../ui/PortraitMedal.vue'
import { useLayout } from './placing'

defineProps<{ title?: string; text: string; character?: CharacterId }>()

const layout = useLayout()
</script>

<template>
  <div class="place" :style="{ top: `${layout.centre.y + 258}px` }" data-overlaps>
    <PaperTicket class="strip" :class="{ ability: character }" :tone="character ? 'gold' : 'paper'">
      <PortraitMedal v-if="character" class="medal" :character="character" tight />
      <p>
        <b v-if="title" class="title poster">{{ title }}</b>
        {{ text }}
      </p>
    </PaperTicket>
  </div>
</template>

<style scoped>
.place {
  position: absolute;
  left: 650px;
  display: flex;
  align-items: flex-end;
  justify-content: center;
  width: 620px;
  height: 0;
}
.strip {
  --notch: 10px;
  display: flex;
  align-items: center;
  gap: 14px;
  padding: 8px 22px 10px;
  line-height: 32px;
  text-align: center;
  animation: unfold 0.25s ease-out;
}
.ability {
  text-align: left;
  animation: flash 0.4s ease-out;
}
.medal {
  flex: none;
  width: 96px;
}
.title {
  display: block;
  font-size: 34px;
  line-height: 42px;
}
@keyframes unfold {
  from {
    transform: translateY(-16px);
    opacity: 0;
  }
}
@keyframes flash {
  from {
    transform: scale(0.4);
    opacity: 0;
  }
  60% {
    transform: scale(1.12);
  }
}
</style>
