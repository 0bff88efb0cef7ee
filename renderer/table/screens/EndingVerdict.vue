<script setup lang="ts">
import type { Board } from '@shared/engine/public'
import { computed } from 'vue'
import { optionalText, t } from '../../i18n'
import { isolate } from '../../story/isolate'
import { verdictOf } from '../../story/verdict'
import ShrinkToFit from '../ShrinkToFit.vue'
import BadgeShower from './BadgeShower.vue'
import EndingPoster from './EndingPoster.vue'

const props = defineProps<{ board: Board; people: { name: string }[]; why?: string }>()

const SECONDS_APART = 0.25

const nameOf = (seat: number) => props.people[seat]?.name ?? ''

const reason = computed(() => optionalText(`table.why.${props.why}`))

const winningRole = computed(() => props.board.players[props.board.winners?.[0] ?? -1]?.role)

const rows = computed(() => {
  const { players, winners = [] } = props.board
  const all = players.map((player, seat) => ({ player, name: nameOf(seat), won: winners.includes(seat) }))
  const won = all.filter(({ won }) => won)
  return [
    { label: t('table.winners'), players: won, from: 1 },
    { label: t('table.others'), players: all.filter(({ won }) => !won), from: won.length + 2 },
  ]
})
</script>

<template>
  <div class="ending">
    <BadgeShower v-if="winningRole" :role="winningRole" />
    <header>
      <h1 class="poster">
        <ShrinkToFit :width="1760" align="center">{{
          verdictOf(board, (seat) => isolate(nameOf(seat)), why)
        }}</ShrinkToFit>
      </h1>
      <p v-if="reason" class="why">{{ reason }}</p>
    </header>
    <ul v-for="{ label, players, from } in rows" :key="label" class="row" :aria-label="label">
      <EndingPoster
        v-for="(player, index) in players"
        :key="index"
        v-bind="player"
        :style="{ '--cue': `${(from + index) * SECONDS_APART}s` }"
      />
    </ul>
  </div>
</template>

<style scoped>
.ending {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: space-evenly;
  height: 100%;
}
h1 {
  color: var(--gold);
  font-size: 124px;
  text-shadow:
    0 0.04em 0 var(--red),
    0 0.08em 0 var(--ink);
  animation: stamp 0.5s ease-out;
}
.row {
  display: flex;
  gap: 18px;
}
.why {
  font-weight: 700;
  font-size: 40px;
  text-align: center;
  text-shadow: 0 3px 0 var(--ink);
}
header + .row {
  gap: 70px;
}
@keyframes stamp {
  from {
    transform: scale(2.2);
    opacity: 0;
  }
  70% {
    transform: scale(0.96);
    opacity: 1;
  }
}
</style>
