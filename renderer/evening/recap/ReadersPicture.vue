<script setup lang="ts">
import { placeOf, type Reader, type Recap } from '@shared/evening'
import { computed } from 'vue'
import { t } from '../../i18n'
import PlayerName from '../../table/PlayerName.vue'
import PaperTicket from '../../ui/PaperTicket.vue'
import PortraitMedal from '../../ui/PortraitMedal.vue'
import GuessMark from '../GuessMark.vue'
import RoleMedal from '../RoleMedal.vue'
import { useCues } from './cues'

const { recap } = defineProps<{ recap: Recap }>()

const MOST_ROWS = 8

const readers = computed(() => recap.readers.slice(0, MOST_ROWS))
const suspects = computed(() =>
  recap.parts.filter(({ seat }) => readers.value.some(({ guesses }) => guesses.some((guess) => guess.seat === seat))),
)
const isBest = (reader: Reader) => reader.points > 0 && placeOf(reader, recap.readers) === 1
const guessesOf = ({ guesses }: Reader) => suspects.value.map(({ seat }) => guesses.find((one) => one.seat === seat))

/** From the last place up, with a pause before the first. */
const cueOf = (index: number) => (readers.value.length - index) * 0.6 + (index ? 0 : 0.6)
useCues('readers', [
  [cueOf(0) - 0.8, 'drumroll'],
  [cueOf(0), 'lucky'],
])
</script>

<template>
  <div
    class="readers"
    role="table"
    :aria-label="t('evening.picture.readers')"
    :style="{ '--suspects': suspects.length }"
  >
    <PaperTicket class="row heads" role="row" tone="plum">
      <span class="truth poster" role="columnheader">{{ t('evening.readers.truth') }}</span>
      <div v-for="part in suspects" :key="part.seat" class="suspect" role="columnheader">
        <RoleMedal class="medal" :player="part" />
        <bdi>{{ part.name }}</bdi>
      </div>
      <span class="total" role="columnheader">{{ t('evening.scores.points') }}</span>
    </PaperTicket>
    <PaperTicket
      v-for="(reader, index) in readers"
      :key="reader.id"
      class="row reader"
      role="row"
      :tone="isBest(reader) ? 'gold' : 'paper'"
      :style="{ animationDelay: `${cueOf(index)}s` }"
    >
      <div class="who" role="rowheader">
        <b class="place slab">{{ placeOf(reader, recap.readers) }}</b>
        <PortraitMedal
          class="face"
          :character="recap.parts[reader.seat ?? -1]?.character"
          :stand-in="reader.id"
          tight
        />
        <PlayerName :name="reader.name" :width="230" />
      </div>
      <div v-for="(guess, column) in guessesOf(reader)" :key="column" role="cell">
        <GuessMark v-if="guess" class="mark" :guess />
      </div>
      <b class="total slab" role="cell">{{ reader.points }}</b>
    </PaperTicket>
  </div>
</template>

<style scoped>
.readers {
  display: flex;
  flex-direction: column;
  justify-content: center;
  gap: 14px;
  margin-inline: auto;
}
.row {
  --notch: 10px;
  --edge: 3px;
  display: grid;
  flex: 0 1 110px;
  grid-template: minmax(0, 1fr) / 370px repeat(var(--suspects), min(230px, 1232px / var(--suspects))) 140px;
  place-items: center;
  min-height: 0;
  padding: 0 12px;
}
.heads {
  flex: none;
  grid-template-rows: auto;
  padding-block: 8px;
}
.reader {
  animation: slide-in 0.4s ease-out backwards;
}
.truth {
  color: var(--gold);
  font-size: 36px;
}
.suspect {
  align-self: start;
  display: grid;
  justify-items: center;
  gap: 4px;
  font-size: var(--tv-min);
  line-height: 26px;
  text-align: center;
  overflow-wrap: anywhere;
}
.medal {
  width: 70px;
}
.who {
  display: flex;
  align-items: center;
  gap: 14px;
  justify-self: start;
}
.place {
  width: 40px;
  font-size: 36px;
  text-align: center;
}
.face {
  width: 58px;
}
.mark {
  display: flex;
}
.total {
  text-align: center;
}
b.total {
  font-size: 46px;
}
@keyframes slide-in {
  from {
    transform: translateX(-200px);
    opacity: 0;
  }
}
</style>
