<script setup lang="ts">
import type { Award, Part } from '@shared/evening'
import { t } from '../../i18n'
import PlayerName from '../../table/PlayerName.vue'
import FitText from '../../ui/FitText.vue'
import PaperTicket from '../../ui/PaperTicket.vue'
import AwardArt from '../AwardArt.vue'
import RoleMedal from '../RoleMedal.vue'

defineProps<{ award: Award; part: Part; tall: boolean }>()
</script>

<template>
  <PaperTicket as="li" class="award" :class="{ tall }">
    <h2 class="poster"><FitText :text="t(`evening.award.${award.kind}.title`)" /></h2>
    <div class="art">
      <RoleMedal class="medal" :player="part" large />
      <AwardArt class="card" :kind="award.kind" />
    </div>
    <div class="words">
      <PlayerName :name="part.name" :width="tall ? 440 : 256" />
      <p>{{ t(`evening.award.${award.kind}.deed`, { count: award.count }) }}</p>
    </div>
  </PaperTicket>
</template>

<style scoped>
.award {
  --art: 170px;
  display: grid;
  grid-template: auto 1fr / 248px minmax(0, 1fr);
  align-items: center;
  width: 560px;
  height: 326px;
  padding: 14px 26px 18px 30px;
  transform: rotate(var(--tilt));
  animation: nail-up 0.45s var(--cue) ease-in backwards;
}
h2 {
  grid-column: 1 / -1;
  border-bottom: 6px double var(--ink);
  color: var(--target);
  font-size: 52px;
  line-height: 76px;
  text-align: center;
}
.art {
  position: relative;
  width: calc(var(--art) * 1.3);
}
.medal {
  width: var(--art);
  animation: turn-over 0.35s calc(var(--cue) + 0.7s) ease-out backwards;
}
.card {
  position: absolute;
  right: 0;
  bottom: -2%;
  width: calc(var(--art) * 0.52);
  transform: rotate(12deg);
}
.words {
  animation: turn-over 0.35s calc(var(--cue) + 0.7s) ease-out backwards;
}
.tall {
  --art: 290px;
  grid-template: auto 1fr auto / minmax(0, 1fr);
  justify-items: center;
  width: 520px;
  height: 660px;
  padding: 24px 34px 30px;
  font-size: 34px;
  text-align: center;
}
.tall h2 {
  width: 100%;
}
.tall p {
  min-height: 2.4em;
}
@keyframes nail-up {
  from {
    transform: scale(2.2) rotate(10deg);
    opacity: 0;
  }
  80% {
    transform: scale(0.97) rotate(var(--tilt));
    opacity: 1;
  }
}
@keyframes turn-over {
  from {
    transform: scaleX(0);
  }
}
</style>
