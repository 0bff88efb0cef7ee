<script setup lang="ts">
import { computed } from 'vue'
import { STAGE, type Layout } from '../table/stage/layout'
import { useRemark } from './remark'

/** `position` is how many events the table has shown. */
const { layout, position } = defineProps<{ layout: Layout; position: number }>()

const remark = useRemark(() => position)

/** The bubble lies between its speaker's portrait and the middle of the table. */
const place = computed(() => {
  const spot = remark.value && layout.seats[remark.value.seat]
  if (!spot) return undefined
  const { portrait, front } = spot
  const [dx, dy] = [front.x - portrait.x, front.y - portrait.y]
  const side = Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? 'left' : 'right') : dy > 0 ? 'top' : 'bottom'
  const x = side === 'top' || side === 'bottom' ? portrait.x : front.x
  return {
    classes: [side, { rightwards: portrait.x < STAGE.width / 2 }],
    style: { left: `${x}px`, top: `${front.y}px` },
  }
})
</script>

<template>
  <p
    v-if="remark && place"
    :key="remark.at"
    class="table-talk"
    :class="place.classes"
    :style="place.style"
    data-overlaps
  >
    {{ remark.text }}
  </p>
</template>

<style scoped>
.table-talk {
  --shift: calc(50px - 100%);
  --tail: calc(100% - 44px);
  position: absolute;
  z-index: 4;
  width: max-content;
  max-width: 380px;
  padding: 10px 20px 12px;
  border: 4px solid var(--ink);
  border-radius: 24px;
  background: var(--cream);
  color: var(--ink);
  font-size: 30px;
  font-weight: 700;
  line-height: 1.1;
  overflow-wrap: anywhere;
  pointer-events: none;
  animation: speak 0.2s ease-out;
}
.table-talk::before {
  content: '';
  position: absolute;
  width: 24px;
  height: 24px;
  margin: -14px;
  border: solid var(--ink);
  border-width: 4px 0 0 4px;
  background: inherit;
}
.rightwards {
  --shift: -50px;
  --tail: 48px;
}
.left {
  transform: translateY(-50%);
}
.left::before {
  top: 50%;
  left: -1px;
  transform: rotate(-45deg);
}
.right {
  transform: translate(-100%, -50%);
}
.right::before {
  top: 50%;
  right: -1px;
  transform: rotate(135deg);
}
.top {
  transform: translateX(var(--shift));
}
.top::before {
  top: -1px;
  left: var(--tail);
  transform: rotate(45deg);
}
.bottom {
  transform: translate(var(--shift), calc(-100% - 12px));
}
.bottom::before {
  left: var(--tail);
  bottom: -1px;
  transform: rotate(225deg);
}
@keyframes speak {
  from {
    opacity: 0;
  }
}
</style>
