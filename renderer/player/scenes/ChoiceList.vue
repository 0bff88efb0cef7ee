<script setup lang="ts">
import { useResizeObserver, useScroll } from '@vueuse/core'
import { useTemplateRef } from 'vue'
import { t } from '../../i18n'
import UiIcon from '../../ui/UiIcon.vue'

/** `brief` is for bare words, which stand side by side, and `cards` for rows of cards. */
defineProps<{ brief?: boolean; cards?: boolean }>()

const scroller = useTemplateRef('scroller')
const { arrivedState, measure } = useScroll(scroller, { offset: { bottom: 12 } })
useResizeObserver([scroller, useTemplateRef('rows')], measure)
</script>

<template>
  <div class="choice-list" role="group" :aria-label="t('player.choices')">
    <div ref="scroller" class="scroller">
      <div ref="rows" class="rows" :class="{ brief, cards }"><slot /></div>
    </div>
    <span v-if="!arrivedState.bottom" class="more"><UiIcon name="down" /></span>
  </div>
</template>

<style scoped>
.choice-list {
  position: relative;
  display: flex;
  flex-direction: column;
  min-height: 0;
  margin-bottom: 4px;
}

.more {
  position: absolute;
  bottom: 0;
  left: 50%;
  display: grid;
  padding: 1px 12px;
  border-radius: 8px 8px 0 0;
  background: var(--ink);
  color: var(--gold);
  transform: translateX(-50%);
  pointer-events: none;
}

.scroller {
  display: flex;
  flex: 1 1 auto;
  min-height: 0;
  overflow-y: auto;
  overscroll-behavior: contain;
  scrollbar-color: var(--wine) transparent;
}

/* Auto margins centre a short list, and leave the top of a long one within reach. */
.rows {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(17em, 100%), 1fr));
  gap: 0.55em;
  width: min(100%, 52em);
  margin: auto;
  padding: 0.4em 0.7em;
}

.brief {
  grid-template-columns: repeat(auto-fit, minmax(8em, 1fr));
  width: min(100%, 32em);
}

.cards {
  grid-template-columns: repeat(auto-fill, minmax(4.9em, 1fr));
}

/* Four suits stand in one row where there is more width than height. */
:is(.laptop, .sideways) .brief {
  grid-template-columns: repeat(auto-fit, minmax(7em, 1fr));
  width: min(100%, 34em);
}

/* Clear of the seats around the table. */
.laptop .cards {
  width: min(100%, 30em);
}

.laptop .rows {
  row-gap: 1em;
  padding-top: 0.8em;
}
</style>
