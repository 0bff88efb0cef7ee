<script setup lang="ts">
import { kindOf } from '@shared/engine/public'
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { inksOf } from '../../art/card-art'
import { t } from '../../i18n'
import type { Corner } from '../../table/stage/zones'
import CardIcon from '../../ui/CardIcon.vue'
import FitText from '../../ui/FitText.vue'
import { cardMeaning, cardName } from '../../ui/names'
import { emWidth } from '../../ui/text-width'
import FitBlock from '../FitBlock.vue'
import { LEAST_TEXT } from '../seats/ticket-sizes'
import { openSheet } from '../sheets/sheets'

const { corner } = defineProps<{ corner: Corner }>()

/** From this width on, the next rule has a tab of its own, and the one in force can say what it means. */
const ROOMY_PX = 290
const ICON_FROM_PX = 150
const ICON_AND_TAB_PX = 160

const { width } = useElementSize(useTemplateRef('ticket'))

const inks = computed(() => inksOf(kindOf(corner.inForce ?? corner.next ?? '')))
const isRoomy = computed(() => width.value >= ROOMY_PX)
const next = computed(() => corner.next && cardName(corner.next))

/** Where the word would crowd out the name, an arrow says it. */
const coming = computed(() => {
  const text = t('player.rule.nextIs', { name: next.value ?? '' })
  return emWidth(text) * LEAST_TEXT < width.value - (width.value > ICON_FROM_PX ? 56 : 14) ? text : `→ ${next.value}`
})

/** It runs on from the name, if both then fit in three lines. */
const meaning = computed(() => {
  if (!corner.inForce || !isRoomy.value) return undefined
  const text = cardMeaning(corner.inForce)
  const needed = emWidth(`${cardName(corner.inForce)} ${text}`) * LEAST_TEXT
  return needed < (width.value - ICON_AND_TAB_PX) * 2.6 ? text : undefined
})
</script>

<template>
  <button
    ref="ticket"
    type="button"
    class="rule-ticket"
    :class="{ double: corner.inForce && next }"
    :style="{ '--frame': inks.frame, '--ground': inks.ground }"
    :data-rule="corner.inForce ?? ''"
    @click="openSheet({ kind: 'rule', now: corner.inForce, next: corner.next })"
  >
    <span v-if="corner.inForce" :key="corner.inForce" class="now" :class="{ stacked: !isRoomy && next }">
      <span v-if="width > ICON_FROM_PX" class="icon"><CardIcon :kind="corner.inForce" /></span>
      <FitBlock v-if="isRoomy || !next" class="words">
        <b>{{ cardName(corner.inForce) }}</b> {{ meaning }}
      </FitBlock>
      <span v-else class="words lines">
        <FitText class="name" :text="cardName(corner.inForce)" />
        <FitText class="coming" :text="coming" />
      </span>
    </span>
    <FitBlock v-if="next && (isRoomy || !corner.inForce)" class="next" :class="{ alone: !corner.inForce }">
      <span class="word">{{ t('table.next') }}</span> <b>{{ next }}</b>
    </FitBlock>
  </button>
</template>

<style scoped>
.rule-ticket {
  display: flex;
  flex: 1 1 0;
  min-width: 0;
  padding: 0;
  border-radius: 8px;
  outline-offset: 1px;
  background: var(--frame);
  color: var(--cream);
  font-size: max(var(--phone-min), 0.93em);
  text-align: start;
}

.double {
  flex-grow: 1.2;
}

.now {
  display: flex;
  flex: 1;
  min-width: 0;
  border: solid var(--frame);
  border-width: 1px 3px;
  border-radius: 8px;
  background: var(--paper);
  color: var(--ink);
  animation: turn-over 0.35s ease-out;
}

.icon {
  display: grid;
  flex: none;
  place-items: center;
  width: 1.25em;
  border-right: 2px solid var(--ink);
  border-radius: 5px 0 0 5px;
  background: var(--ground);
  font-size: 2.1em;
}

.words {
  flex: 1;
  min-width: 0;
  margin: 0 4px;
}

.words :deep(.content),
.next :deep(.content) {
  line-height: 1.08;
}

.lines {
  align-self: center;
  line-height: 1.25;
}

.name,
b {
  font-weight: 700;
}

.now b {
  color: var(--frame);
}

.coming {
  color: var(--ink-soft);
  font-size: var(--phone-min);
}

.next {
  flex: 0 0 6.6em;
  margin: 0 5px;
}

.alone {
  flex: 1;
  text-align: center;
}

.word {
  display: block;
  text-transform: uppercase;
}

@keyframes turn-over {
  from {
    transform: scaleY(0);
  }
}
</style>
