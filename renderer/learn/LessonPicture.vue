<script setup lang="ts">
import { cardFacts } from '@shared/sets/facts'
import StanceMark from '../pairs/StanceMark.vue'
import CardBack from '../ui/CardBack.vue'
import CounterIcon from '../ui/CounterIcon.vue'
import EventCard from '../ui/EventCard.vue'
import GameCard from '../ui/GameCard.vue'
import LifeBullets from '../ui/LifeBullets.vue'
import PortraitMedal from '../ui/PortraitMedal.vue'
import RoleBadge from '../ui/RoleBadge.vue'
import UiIcon from '../ui/UiIcon.vue'
import DistanceRing from './DistanceRing.vue'
import { FACE_DOWN, type Picture } from './lessons'

defineProps<{ picture: Picture }>()

const isEvent = (card: string) => cardFacts(card)?.colour === 'event'
</script>

<!-- One em square. -->
<template>
  <div class="lesson-picture" aria-hidden="true" data-overlaps>
    <template v-if="picture.type === 'cards'">
      <div
        v-for="(card, index) in picture.cards"
        :key="index"
        class="fanned"
        :class="{ alone: picture.cards.length === 1, wide: isEvent(card) }"
        :style="{ '--place': index - (picture.cards.length - 1) / 2, '--count': picture.cards.length }"
      >
        <CardBack v-if="card === FACE_DOWN" />
        <EventCard v-else-if="isEvent(card)" :card form="tile" />
        <GameCard v-else :card="card" :selected="picture.lastIsLit && index === picture.cards.length - 1" />
      </div>
      <LifeBullets v-if="picture.life" class="life" :life="picture.life" :max="picture.life" />
    </template>
    <RoleBadge v-else-if="picture.type === 'role'" :role="picture.role" />
    <span v-else-if="picture.type === 'character'" class="medal">
      <PortraitMedal :character="picture.character" />
      <StanceMark v-if="picture.pair" v-bind="picture.pair" />
    </span>
    <span v-else-if="picture.type === 'icon'" class="disc"><UiIcon :name="picture.icon" /></span>
    <CounterIcon v-else-if="picture.type === 'counter'" :counter="picture.counter" />
    <DistanceRing v-else />
  </div>
</template>

<style scoped>
.medal {
  position: relative;
  display: grid;
  width: 100%;
}

.lesson-picture {
  position: relative;
  display: flex;
  flex: none;
  align-items: center;
  justify-content: center;
  width: 1em;
  height: 1em;
}
.fanned {
  position: absolute;
  width: 0.62em;
  transform: translateX(calc(var(--place) * 0.56em / var(--count))) rotate(calc(var(--place) * 9deg));
}
.alone {
  width: 0.71em;
  transform: rotate(-3deg);
}
.wide {
  width: 1.15em;
}
.life {
  position: absolute;
  bottom: 0;
  padding: 0.12em 0.25em;
  border-radius: 0.2em;
  background: var(--ink);
  font-size: 0.32em;
}
.disc {
  display: grid;
  place-items: center;
  width: 1.6em;
  height: 1.6em;
  border: 0.05em solid var(--ink);
  border-radius: 50%;
  background: var(--gold);
  color: var(--ink);
  font-size: 0.55em;
}
</style>
