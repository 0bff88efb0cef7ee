<script setup lang="ts">
import type { Reaction } from '@shared/evening'
import { onScopeDispose, shallowRef } from 'vue'
import { t } from '../../i18n'
import { useConnection } from '../../stores/connection'
import { useSession } from '../../stores/session'
import type { Layout } from '../../table/stage/layout'
import FitText from '../../ui/FitText.vue'
import ReactionFace from '../ReactionFace.vue'

/** With a `layout`, a player's reaction rises from their seat. Any other rises from the edge of the screen. */
const { layout } = defineProps<{ layout?: Layout }>()

const FLOAT_MS = 3200
const MOST_AT_ONCE = 12
const LANES = [120, 1800, 250, 1670]

const session = useSession()
const floating = shallowRef<{ id: number; name: string; reaction: Reaction; style: Record<string, string> }[]>([])
let nextId = 0

function float(person: string, reaction: Reaction): void {
  const { seats = [], watchers = [] } = session.room ?? {}
  const everyone = [...seats, ...watchers]
  const index = everyone.findIndex(({ id }) => id === person)
  const id = nextId++
  const seat = layout?.seats[index]?.portrait
  const style = {
    left: `${seat?.x ?? LANES[id % LANES.length]}px`,
    top: seat ? `${seat.y}px` : '78%',
    '--rise': `${-Math.min(seat ? seat.y - 70 : Infinity, 420)}px`,
    '--drift': `${((id % 3) - 1) * 46}px`,
    animationDuration: `${FLOAT_MS}ms`,
  }
  floating.value = [...floating.value, { id, name: everyone[index]?.name ?? '', reaction, style }].slice(-MOST_AT_ONCE)
  setTimeout(() => (floating.value = floating.value.filter((other) => other.id !== id)), FLOAT_MS)
}

const { off } = useConnection().onMessage((message) => {
  if (message.type === 'reaction') float(message.person, message.reaction)
})
onScopeDispose(off)
</script>

<template>
  <div class="reactions" data-overlaps>
    <div
      v-for="{ id, name, reaction, style } in floating"
      :key="id"
      class="reaction"
      :style
      role="img"
      :aria-label="t('evening.react.sent', { name, reaction: t(`evening.reaction.${reaction}`) })"
    >
      <ReactionFace class="face" :reaction />
      <FitText class="name" :text="name" />
    </div>
  </div>
</template>

<style scoped>
.reactions {
  position: absolute;
  inset: 0;
  z-index: 5;
  pointer-events: none;
}
.reaction {
  position: absolute;
  display: flex;
  flex-direction: column;
  align-items: center;
  width: 220px;
  margin: -60px -110px;
  animation: float ease-out;
}
.face {
  font-size: 84px;
}
.name {
  max-width: 100%;
  margin-top: -8px;
  padding: 0 10px;
  border-radius: 8px;
  background: var(--ink);
  font-size: 26px;
}
@keyframes float {
  from {
    transform: scale(0.2);
  }
  12% {
    transform: translateY(calc(var(--rise) * 0.15)) scale(1.25) rotate(-8deg);
  }
  80% {
    opacity: 1;
  }
  to {
    transform: translate(var(--drift), var(--rise)) rotate(8deg);
    opacity: 0;
  }
}
</style>
