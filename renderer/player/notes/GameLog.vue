<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import { logLines, type LogLine } from '../../story'
import { usePlay } from '../play'
import { toneOf } from './news'

const { lastEvents = Infinity } = defineProps<{ lastEvents?: number }>()

const session = useSession()
const play = usePlay()

/** The latest turn comes first, so the log opens on what was just missed; each turn still reads downwards. */
const turns = computed(() => {
  const from = Math.max(0, session.log.length - lastEvents)
  const turns: { id: number; lines: LogLine[] }[] = []
  for (const line of logLines(session.log.slice(from), play.telling)) {
    if (line.event.type === 'turn' || !turns.length) turns.unshift({ id: from + line.index, lines: [] })
    turns[0]?.lines.push(line)
  }
  return turns
})
</script>

<template>
  <div class="game-log" role="group" tabindex="0" :aria-label="t('player.log.title')">
    <ol v-for="{ id, lines } in turns" :key="id">
      <li
        v-for="(line, at) in lines"
        :key="at"
        :class="[toneOf(line, play.me?.seat), { 'turn slab': line.event.type === 'turn' }]"
      >
        {{ line.text }}
      </li>
    </ol>
  </div>
</template>

<style scoped>
.game-log {
  overflow-wrap: anywhere;
}

ol {
  margin-bottom: 0.7em;
}

li {
  padding: 0.12em 0 0.12em 0.6em;
  border-left: 3px solid var(--plum);
  line-height: 1.25;
}

.turn {
  padding-left: 0;
  border: 0;
  color: var(--gold);
}

.good,
.bad {
  border-left: 6px solid;
  color: var(--alarm);
}

.good {
  color: var(--gold);
}
</style>
