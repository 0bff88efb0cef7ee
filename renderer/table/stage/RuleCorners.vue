<script setup lang="ts">
import { kindOf } from '@shared/engine/public'
import { inksOf } from '../../art/card-art'
import { t } from '../../i18n'
import EventCard from '../../ui/EventCard.vue'
import FitText from '../../ui/FitText.vue'
import { cardName, zoneName } from '../../ui/names'
import type { Corner } from './zones'

defineProps<{ corners: Corner[] }>()
</script>

<template>
  <section
    v-for="({ id, inForce, next, left }, index) in corners"
    :key="index"
    class="corner"
    :class="{ right: index > 0 }"
    :style="{ '--frame': inksOf(kindOf(inForce ?? next ?? '')).frame }"
    :aria-label="zoneName(id)"
  >
    <EventCard v-if="inForce" :key="inForce" class="card" :card="inForce" />
    <div v-if="left" class="next">
      <span v-if="next" class="word">{{ t('table.next') }}</span>
      <FitText class="name" :class="{ poster: next }" :text="next ? cardName(next) : zoneName(id)" />
      <span>{{ t('table.left', { count: left }) }}</span>
    </div>
  </section>
</template>

<style scoped>
.corner {
  position: absolute;
  top: 20px;
  left: 20px;
  width: 418px;
  font-size: var(--tv-min);
}
.right {
  right: 20px;
  left: auto;
}
.card {
  position: relative;
  width: 100%;
  animation: turn-over 0.3s ease-out;
}
.next {
  display: flex;
  align-items: center;
  gap: 10px;
  margin: -8px 12px 0;
  padding: 10px 12px 6px;
  border: 4px solid var(--ink);
  border-radius: 8px;
  background: var(--frame);
  color: var(--cream);
  white-space: nowrap;
}
.word {
  text-transform: uppercase;
}
.name {
  flex: 1;
  font-size: 30px;
}
@keyframes turn-over {
  from {
    transform: scaleY(0);
  }
}
</style>
