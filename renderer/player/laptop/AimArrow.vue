<script setup lang="ts">
import type { PlayerView } from '@shared/engine/public'
import { computed } from 'vue'
import { t } from '../../i18n'
import type { Point } from '../../table/stage/layout'
import { at } from '../../table/stage/placing'
import LifeBullets from '../../ui/LifeBullets.vue'

/** `victim` is given for an attack, whose outcome is then told beside the arrow. */
const { from, to } = defineProps<{ from: Point; to: Point; victim?: PlayerView }>()

const bend = computed(() => ({ x: from.x, y: to.y + (from.y - to.y) * 0.15 }))
const path = computed(() => `M${from.x} ${from.y}Q${bend.value.x} ${bend.value.y} ${to.x} ${to.y}`)
const head = computed(() => {
  const degrees = (Math.atan2(to.y - bend.value.y, to.x - bend.value.x) * 180) / Math.PI
  return `translate(${to.x} ${to.y}) rotate(${degrees})`
})
</script>

<template>
  <svg aria-hidden="true" fill="none" stroke-linecap="round" stroke-linejoin="round">
    <path :d="path" stroke="var(--ink)" stroke-width="15" stroke-dasharray="12 22" />
    <path :d="path" stroke="var(--gold)" stroke-width="9" stroke-dasharray="12 22" />
    <path d="M10 0l-38-19 9 19-9 19Z" :transform="head" fill="var(--gold)" stroke="var(--ink)" stroke-width="3" />
  </svg>
  <p v-if="victim && !victim.ghost" class="outcome" :class="{ left: to.x > from.x }" :style="at(from)" data-overlaps>
    {{ t('player.ifHit') }}
    <b>
      <LifeBullets :life="victim.life - 1" :max="victim.maxLife" aria-hidden="true" />
      {{ t('player.life', { count: victim.life - 1 }) }}
    </b>
  </p>
</template>

<style scoped>
svg {
  position: absolute;
  inset: 0;
  overflow: visible;
  pointer-events: none;
}

.outcome {
  padding: 0.3em 0.7em;
  border: 2px solid var(--gold);
  border-radius: 0.5em;
  background: var(--ink);
  font-size: max(var(--phone-min), 1em);
  white-space: nowrap;
  transform: translate(1.5em, -110%);
  pointer-events: none;
}

.left {
  transform: translate(calc(-100% - 1.5em), -110%);
}

b {
  display: block;
  font-size: 1.25em;
}
</style>
