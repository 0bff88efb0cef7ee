<script setup lang="ts">
import PaperTicket from '../../ui/PaperTicket.vue'
import UiIcon from '../../ui/UiIcon.vue'
import HintMark from '../HintMark.vue'

const { tone = 'paper' } = defineProps<{
  title: string
  /** Small, after the title. */
  aside?: string
  text?: string
  tone?: 'paper' | 'gold' | 'plum' | 'dim'
  marked?: boolean
  hinted?: boolean
  shortcut?: string
}>()
</script>

<template>
  <PaperTicket
    as="button"
    type="button"
    class="choice-row"
    :tone="marked ? 'gold' : tone"
    :aria-pressed="marked || undefined"
    :aria-keyshortcuts="shortcut"
  >
    <slot />
    <span class="words">
      <span class="head">
        <span class="title poster">{{ title }}</span>
        <bdi v-if="aside" class="aside">{{ aside }}</bdi>
      </span>
      {{ text }}
    </span>
    <UiIcon v-if="marked" name="check" class="check" />
    <span v-if="shortcut" :data-key="shortcut" />
    <HintMark v-if="hinted" />
  </PaperTicket>
</template>

<style scoped>
.choice-row {
  --notch: 6px;
  display: flex;
  align-items: center;
  gap: 0.6em;
  min-height: max(var(--tap-min), 3em);
  padding: 0.2em 0.7em;
  text-align: start;
}

.choice-row > :slotted(*) {
  flex: none;
  width: 2.5em;
}

.words {
  flex: 1;
  min-width: 0;
  line-height: 1.1;
  overflow-wrap: anywhere;
}

.head {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  column-gap: 0.5em;
}

.title {
  font-size: 1.1em;
}

.aside {
  color: var(--soft);
  font-size: max(var(--phone-min), 0.85em);
}

.check {
  flex: none;
  font-size: 1.4em;
}

.brief .choice-row > :slotted(*) {
  width: 2em;
}

.brief .choice-row {
  flex-direction: column;
  justify-content: center;
  gap: 0;
  padding-block: 0.4em;
  min-height: 3.6em;
  text-align: center;
}

.brief .words {
  flex: none;
}

.brief .head {
  justify-content: center;
  font-size: 1.25em;
}

.sideways .brief .choice-row {
  padding: 0.15em 0.3em;
}

.sideways .brief .head {
  font-size: 1.1em;
}
</style>
