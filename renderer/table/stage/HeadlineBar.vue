<script setup lang="ts">
import { computed } from 'vue'
import { splitNames } from '../../story/isolate'
import { emWidth } from '../../ui/text-width'
import ShrinkToFit from '../ShrinkToFit.vue'

const props = defineProps<{ what?: string; call?: string; danger?: boolean; loud?: boolean; narrow?: boolean }>()

/** A headline takes two lines once one line would have to shrink below this size. */
const STACKED_PX = 47

const width = computed(() => (props.narrow ? 1000 : 1800))
const stacked = computed(
  () => props.what && props.call && emWidth(props.what + props.call, 'poster') * STACKED_PX > width.value,
)
</script>

<template>
  <h1 class="headline poster" :class="{ stacked, loud, narrow }">
    <ShrinkToFit class="line" :width align="center">
      <span v-if="what" :key="what" class="what">
        <span v-for="({ text, isName }, index) in splitNames(what)" :key="index" :class="{ name: isName }">{{
          text
        }}</span>
      </span>
      <span v-if="what && call && !stacked" class="dash" />
      <span v-if="call" :key="call" class="call" :class="{ danger }">{{ call }}</span>
    </ShrinkToFit>
  </h1>
</template>

<style scoped>
.headline {
  position: absolute;
  top: 8px;
  left: 60px;
  display: flex;
  align-items: center;
  height: 124px;
  font-size: var(--tv-headline);
  text-align: center;
  text-shadow: 0 0.07em 0 var(--ink);
}
.narrow {
  left: 460px;
}
.line {
  transform-origin: left;
  transition: transform 0.25s;
}
/* Makes way for the screen's controls in the corner. */
[data-controls] .line {
  transform: scale(0.7);
}
.what,
.call {
  display: inline-block;
  white-space: pre;
  animation: stamp 0.18s ease-out;
}
.stacked {
  font-size: 46px;
}
.stacked .what,
.stacked .call {
  display: block;
  line-height: 60px;
}
.dash::before {
  content: '–';
  margin: 0 0.3em;
}
.name,
.call {
  color: var(--gold);
}
.danger {
  color: var(--alarm);
}
.loud {
  animation: shout 1.4s ease-in-out infinite;
}
@keyframes stamp {
  from {
    transform: translateY(-0.15em);
    opacity: 0.4;
  }
}
@keyframes shout {
  20% {
    transform: scale(1.06);
  }
  55% {
    transform: none;
  }
}
</style>
