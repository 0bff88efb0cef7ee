<script setup lang="ts">
import { t } from '../../i18n'
import { spotOf } from '../stage/layout'
import { at, useLayout } from '../stage/placing'
import type { EffectOf, Outcome } from '../staging/effects'
import StarBurst from './StarBurst.vue'

defineProps<{ effect: EffectOf<'burst'> }>()

const INKS: Record<Outcome, { outer: string; inner: string }> = {
  hit: { outer: 'var(--red)', inner: 'var(--gold)' },
  blast: { outer: 'var(--orange)', inner: 'var(--gold)' },
  miss: { outer: 'var(--art-defend)', inner: 'var(--cream)' },
  heal: { outer: 'var(--art-heal)', inner: 'var(--cream)' },
  skip: { outer: 'var(--lead)', inner: 'var(--cream)' },
}

const layout = useLayout()
</script>

<template>
  <div class="burst" :class="effect.outcome" :style="at(spotOf(layout, effect.seat, 'portrait'))">
    <div class="star"><StarBurst v-bind="INKS[effect.outcome]" /></div>
    <span class="word slab">{{ t(`table.outcome.${effect.outcome}`, { amount: effect.amount ?? 0 }) }}</span>
  </div>
</template>

<style scoped>
.burst {
  --size: 230px;
  display: flex;
  align-items: center;
  justify-content: center;
  width: var(--size);
  height: var(--size);
  margin: calc(var(--size) / -2);
  color: var(--ink);
  font-size: 68px;
  animation: burst 0.3s ease-out;
}
.blast {
  --size: 520px;
  font-size: 60px;
}
.heal {
  --size: 170px;
  font-size: 52px;
}
.miss,
.skip {
  --size: 170px;
  margin-top: -170px;
  font-size: 42px;
}
.star {
  position: absolute;
  inset: 0;
  animation: spin var(--ms) ease-out;
}
.word {
  white-space: nowrap;
  transform: rotate(-8deg);
}
.miss .word,
.skip .word {
  padding: 0 14px;
  border: 4px solid var(--ink);
  background: var(--cream);
}
@keyframes burst {
  from {
    transform: scale(0.1);
  }
  50% {
    transform: scale(1.3);
  }
}
@keyframes spin {
  from {
    transform: rotate(-24deg);
  }
}
</style>
