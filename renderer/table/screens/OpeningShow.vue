<script setup lang="ts">
import type { Board } from '@shared/engine/public'
import type { OpeningView, PersonView } from '@shared/protocol'
import { computed, watch } from 'vue'
import { star } from '../../art/drawing'
import { t } from '../../i18n'
import { playSound } from '../../sound/speaker'
import { isolate } from '../../story/isolate'
import FitText from '../../ui/FitText.vue'
import LifeBullets from '../../ui/LifeBullets.vue'
import { characterMeaning, characterName, roleGoal, roleName } from '../../ui/names'
import PaperTicket from '../../ui/PaperTicket.vue'
import PortraitMedal from '../../ui/PortraitMedal.vue'
import RoleBadge from '../../ui/RoleBadge.vue'
import PlayerName from '../PlayerName.vue'
import ShrinkToFit from '../ShrinkToFit.vue'

const { opening, board, people } = defineProps<{ opening: OpeningView; board: Board; people: PersonView[] }>()

const GLORY = star(0, 0, 88, 74, 22)

const cast = computed(() => opening.seats.map((seat) => ({ person: people[seat], player: board.players[seat] })))
const player = computed(() => cast.value[opening.page]?.player)

const title = computed(() => {
  const name = isolate(cast.value[opening.page]?.person?.name ?? '')
  const role = player.value?.role
  return role ? t('log.one.role.they', { name, role: roleName(role) }) : t('table.opening.meet', { name })
})

watch(
  () => opening.page,
  (page) => playSound(page === 0 ? 'duel' : 'gallop'),
  { immediate: true },
)
</script>

<template>
  <div class="opening">
    <h1 class="poster">
      <ShrinkToFit :width="1760" align="center">{{ title }}</ShrinkToFit>
    </h1>
    <div v-if="player?.character" :key="opening.page" class="star">
      <div class="picture">
        <svg class="glory" viewBox="-100 -100 200 200" aria-hidden="true"><path :d="GLORY" /></svg>
        <PortraitMedal class="medal" :character="player.character" ring="gold" />
        <RoleBadge v-if="player.role" class="badge" :role="player.role" decorative />
      </div>
      <PaperTicket class="bill">
        <h2 class="poster"><FitText :text="characterName(player.character)" /></h2>
        <LifeBullets class="life" :life="player.life" :max="player.maxLife" />
        <p class="ability">{{ characterMeaning(player.character) }}</p>
        <p v-if="player.role" class="goal">
          {{ t('table.opening.goal', { goal: roleGoal(player.role, board.players.length) }) }}
        </p>
      </PaperTicket>
    </div>
    <ol :aria-label="t('table.players')">
      <li v-for="(each, page) in cast" :key="page" :aria-current="page === opening.page">
        <PortraitMedal
          class="small"
          :character="page <= opening.page ? each.player?.character : undefined"
          :stand-in="each.person?.id"
          :ring="page === opening.page ? 'gold' : 'paper'"
        />
        <PlayerName class="name" :name="each.person?.name ?? ''" :width="220" />
      </li>
    </ol>
  </div>
</template>

<style scoped>
.opening {
  display: grid;
  grid-template: 170px 1fr 200px / 100%;
  place-items: center;
  height: 100%;
}
h1 {
  color: var(--gold);
  font-size: 92px;
  text-shadow: 0 0.07em 0 var(--ink);
}
.star {
  display: flex;
  align-items: center;
  gap: 110px;
}
.picture {
  position: relative;
  width: 500px;
  animation: ride-in 0.5s cubic-bezier(0.2, 1.2, 0.4, 1);
}
.glory {
  position: absolute;
  top: -100px;
  left: -100px;
  width: 700px;
  max-width: none;
  fill: var(--red);
  stroke: var(--ink);
  stroke-width: 2;
}
.medal {
  width: 100%;
}
.badge {
  position: absolute;
  bottom: -20px;
  left: -40px;
  width: 220px;
  transform: rotate(-10deg);
  animation: pin 0.4s 0.5s ease-out backwards;
}
.bill {
  --notch: 22px;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 20px;
  width: 980px;
  padding: 36px 50px 44px;
  text-align: center;
  transform: rotate(1deg);
  animation: unfold 0.4s ease-out;
}
h2 {
  font-size: 92px;
}
.life {
  justify-self: center;
  font-size: 80px;
}
.ability {
  font-weight: 700;
  font-size: 54px;
}
.goal {
  padding-top: 20px;
  border-top: 6px double var(--ink);
  color: var(--target);
  font-weight: 700;
  font-size: 38px;
}
ol {
  display: flex;
  gap: 14px;
  text-align: center;
  list-style: none;
}
.name {
  --tv-name: 34px;
}
.small {
  width: 112px;
  margin: 0 auto;
  transform-origin: bottom;
  transition: transform 0.3s;
}
[aria-current='true'] {
  color: var(--gold);
}
[aria-current='true'] .small {
  transform: scale(1.3);
}
@keyframes ride-in {
  from {
    transform: translateX(-700px) rotate(-30deg);
  }
}
@keyframes unfold {
  from {
    transform: translateX(300px);
    opacity: 0;
  }
}
@keyframes pin {
  from {
    transform: scale(3) rotate(-90deg);
    opacity: 0;
  }
}
</style>
