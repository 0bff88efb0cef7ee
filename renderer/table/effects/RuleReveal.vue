<script setup lang="ts">
import { kindOf, type Board } from '@shared/engine/public'
import { computed } from 'vue'
import { inksOf } from '../../art/card-art'
import { rays, star } from '../../art/drawing'
import { optionalText, t } from '../../i18n'
import EventCard from '../../ui/EventCard.vue'
import FitText from '../../ui/FitText.vue'
import LifeBullets from '../../ui/LifeBullets.vue'
import { cardMeaning } from '../../ui/names'
import PortraitMedal from '../../ui/PortraitMedal.vue'
import PlayerName from '../PlayerName.vue'
import type { NewRule } from '../stage/new-rule'

const { rule, board } = defineProps<{ rule: NewRule; board: Board; people: { name: string }[] }>()

const RAYS = rays(0, 0, 100, 26)
const SPARKS = [
  [350, 150, 28],
  [220, 230, 14],
  [330, 760, 20],
  [1580, 170, 32],
  [1700, 96, 14],
  [1600, 790, 22],
] as const

const inks = computed(() => inksOf(kindOf(rule.card)))
/** The eliminated come back only in their own turns, so no event tells of it yet. */
const returning = computed(() => optionalText(`rule.${kindOf(rule.card)}.returning`))
const seats = computed(() =>
  (board.order ?? board.players.map((_, seat) => seat)).map((seat) => {
    const player = board.players[seat]
    const tag = player?.dead ? returning.value : undefined
    return { seat, ...player, tag, touched: Boolean(tag) || rule.touched.includes(seat) }
  }),
)
</script>

<template>
  <section class="reveal" :style="{ '--ground': inks.ground }" data-overlaps data-new-rule>
    <div class="sky">
      <svg class="rays" viewBox="-100 -100 200 200" aria-hidden="true">
        <path :d="RAYS" :style="{ fill: inks.frame }" />
      </svg>
    </div>
    <svg class="sparks" viewBox="0 0 1920 1080" aria-hidden="true">
      <path v-for="[x, y, size] in SPARKS" :key="x" :d="star(x, y, size, size / 4, 4)" />
    </svg>
    <h2 class="poster">
      <FitText :text="rule.round ? t('table.reveal.round', { round: rule.round }) : t('table.reveal.title')" />
    </h2>
    <div class="cards">
      <div class="side">
        <template v-if="rule.old">
          <h3>{{ t('table.reveal.over') }}</h3>
          <EventCard class="old" :card="rule.old" form="tile" dimmed />
        </template>
      </div>
      <EventCard class="card" :card="rule.card" form="poster" />
      <div class="side">
        <h3 v-if="rule.left">
          {{ rule.next ? `${t('table.next')} · ` : '' }}{{ t('table.left', { count: rule.left }) }}
        </h3>
        <h3 v-else>{{ t('table.reveal.last') }}</h3>
        <template v-if="rule.next">
          <EventCard class="next" :card="rule.next" form="tile" />
          <p>{{ cardMeaning(rule.next) }}</p>
        </template>
      </div>
    </div>
    <ol>
      <li
        v-for="{ seat, character, dead, ghost, life = 0, maxLife = 0, tag, touched } in seats"
        :key="seat"
        :class="{ touched }"
      >
        <PortraitMedal
          class="medal"
          :character
          :dead="dead && !tag"
          :ghost="ghost || Boolean(tag)"
          :ring="touched ? 'gold' : 'paper'"
        />
        <PlayerName class="name" :name="people[seat]?.name ?? ''" :width="220" />
        <FitText v-if="tag" class="tag" :text="tag" />
        <LifeBullets v-else :life="Math.max(life, 0)" :max="maxLife" />
      </li>
    </ol>
  </section>
</template>

<style scoped>
.reveal {
  position: absolute;
  inset: 0;
  z-index: 5;
  display: grid;
  grid-template: 124px 1fr 220px / 100%;
  isolation: isolate;
  text-align: center;
  animation: appear 0.2s ease-out;
}
.sky,
.sparks {
  position: absolute;
  inset: 0;
  z-index: -1;
}
.sky {
  overflow: hidden;
  background: var(--night);
}
.rays {
  position: absolute;
  top: calc(45% - 1300px);
  left: calc(50% - 1300px);
  width: 2600px;
  max-width: none;
  opacity: 0.6;
  animation: wheel 5s ease-out;
}
.sparks {
  fill: var(--ground);
}
h2 {
  align-self: center;
  color: var(--ground);
  font-size: var(--tv-headline);
  text-shadow: 0 0.07em 0 var(--ink);
}
.cards {
  display: flex;
  align-items: center;
  justify-content: space-evenly;
}
.card {
  width: 1070px;
  transform: rotate(-1.5deg);
  animation: arrive 0.6s cubic-bezier(0.2, 1.3, 0.4, 1);
}
.side {
  display: grid;
  justify-items: center;
  gap: 20px;
  width: 340px;
  font-weight: 700;
}
h3 {
  color: var(--cream);
  font-size: 30px;
  text-transform: uppercase;
}
.old,
.next {
  width: 270px;
  transform: rotate(-6deg);
}
.next {
  transform: rotate(4deg);
}
ol {
  display: flex;
  align-items: flex-end;
  justify-content: center;
  gap: 14px;
  padding-bottom: 18px;
  background: linear-gradient(transparent 70px, var(--ink) 0);
  list-style: none;
}
li {
  display: grid;
  justify-items: center;
}
.name {
  --tv-name: 34px;
}
.tag {
  width: 220px;
  color: var(--cream);
  font-weight: 700;
  font-size: 25px;
  text-transform: uppercase;
}
.medal {
  width: 104px;
  transform-origin: bottom;
}
.touched {
  color: var(--gold);
}
.touched .medal {
  transform: scale(1.45);
  animation: stand 0.4s 0.9s ease-out backwards;
}
@keyframes appear {
  from {
    opacity: 0;
  }
}
@keyframes wheel {
  from {
    transform: rotate(-30deg);
  }
}
@keyframes arrive {
  from {
    transform: translateX(740px) scale(0.25) rotate(30deg);
  }
}
@keyframes stand {
  from {
    transform: none;
  }
}
</style>
