<script setup lang="ts">
import { standingsWith, totalWins, type Scoreboard } from '@shared/evening'
import type { PersonView, RoomView } from '@shared/protocol'
import { LIMITS } from '@shared/protocol/limits'
import { computed } from 'vue'
import { t } from '../../i18n'
import { placeInLine } from '../../room/people/next-game'
import FitText from '../../ui/FitText.vue'
import PortraitMedal from '../../ui/PortraitMedal.vue'
import UiIcon from '../../ui/UiIcon.vue'

const { room, scores } = defineProps<{ room: RoomView; scores?: Scoreboard }>()

const PLACES = 4

const isNext = ({ id }: PersonView) => room.nextGame.players.includes(id)
/** Those who play next come first, then the line, and last those who only watch. */
const rank = (person: PersonView) =>
  isNext(person) ? 0 : (placeInLine(room, person.id) ?? LIMITS.watchers + room.maxSeats)

const shown = computed(() => {
  const line = [...room.watchers].sort((a, b) => rank(a) - rank(b))
  const standings = standingsWith(line, scores?.standings ?? [])
  return line.slice(0, PLACES).map((person, at) => ({ person, wins: standings[at] ? totalWins(standings[at]) : 0 }))
})
</script>

<template>
  <section class="bench">
    <h2>
      <span class="poster">{{ t('table.lobby.bench') }}</span>
      <span v-if="room.watchers.length > PLACES" class="more">+{{ room.watchers.length - PLACES }}</span>
    </h2>
    <ol :aria-label="t('table.lobby.bench')">
      <li v-for="{ person, wins } in shown" :key="person.id">
        <PortraitMedal
          class="medal"
          :stand-in="person.id"
          :dead="person.away"
          :ring="isNext(person) ? 'gold' : 'paper'"
          tight
        />
        <FitText class="name" :text="person.name" :min="0.86" />
        <b v-if="isNext(person)" class="tag next">{{ t('table.lobby.next') }}</b>
        <b v-if="placeInLine(room, person.id)" class="tag place">{{ placeInLine(room, person.id) }}</b>
        <b v-if="wins" class="tag wins" role="img" :aria-label="t('table.lobby.wins', { count: wins })">
          <UiIcon name="trophy" />{{ wins }}
        </b>
      </li>
    </ol>
  </section>
</template>

<style scoped>
.bench {
  flex: none;
}
h2 {
  color: var(--gold);
  font-size: 32px;
  line-height: 42px;
}
.more {
  margin-left: 14px;
  color: var(--paper);
}
ol {
  display: flex;
  width: max-content;
  background: linear-gradient(
    transparent 26px,
    var(--brown) 0 44px,
    transparent 0 54px,
    var(--brown) 0 72px,
    transparent 0
  );
  list-style: none;
}
li {
  position: relative;
  width: 128px;
  text-align: center;
}
.medal {
  width: 88px;
  margin: 0 auto;
}
.name {
  border-inline: 6px solid var(--sand);
  background: var(--sand);
  color: var(--ink);
  font-weight: 700;
  line-height: 36px;
}
.tag {
  position: absolute;
  padding: 0 4px;
  border: 2px solid var(--ink);
  background: var(--gold);
  color: var(--ink);
  font-size: var(--tv-min);
  line-height: 26px;
  white-space: nowrap;
}
.next {
  bottom: 34px;
  left: 50%;
  transform: translateX(-50%);
}
.place {
  top: 0;
  left: 12px;
}
.wins {
  top: 0;
  right: 0;
  background: var(--paper);
}
</style>
