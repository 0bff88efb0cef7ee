<script setup lang="ts">
import type { Seat } from '@shared/engine/public'
import { t } from '../../i18n'
import { openSheet } from '../../room/menu/sheet'
import { useSession } from '../../stores/session'
import FitText from '../../ui/FitText.vue'
import PortraitMedal from '../../ui/PortraitMedal.vue'
import RoleBadge from '../../ui/RoleBadge.vue'
import { useSuspects } from './suspects'

const session = useSession()
const suspects = useSuspects()
const guessAbout = (seat: Seat) => session.evening.guesses?.filter((guess) => guess.seat === seat) ?? []
</script>

<template>
  <button
    v-if="suspects.length"
    type="button"
    class="suspect-row"
    :aria-label="t('evening.guess.open')"
    @click="openSheet('guesses')"
  >
    <span v-for="seat in suspects" :key="seat" class="suspect" :class="{ blank: !guessAbout(seat).length }">
      <span class="pictures">
        <PortraitMedal class="picture" :character="session.view?.players[seat]?.character" tight />
        <RoleBadge v-for="{ role } in guessAbout(seat)" :key="role" class="picture" :role decorative />
        <b v-if="!guessAbout(seat).length" class="unknown slab">{{ '?' }}</b>
      </span>
      <FitText class="name" :text="session.nameOf(seat)" :min="1" />
    </span>
  </button>
</template>

<style scoped>
.suspect-row {
  display: flex;
  justify-content: center;
  gap: 3px;
  min-width: 0;
  padding: 0;
  color: var(--paper);
  font-size: inherit;
}
.suspect {
  flex: 0 1 5em;
  min-width: 0;
  padding: 2px 1px 0;
  border: 2px solid #8d5a7c;
  border-radius: 8px;
  background: var(--plum);
}
.blank {
  border: 2px dashed var(--gold);
}
.pictures {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 1px;
  height: 1.6em;
}
.picture {
  flex: 0 1 1.6em;
  min-width: 0;
}
.unknown {
  color: var(--gold);
  font-size: 1.2em;
}
.name {
  font-size: max(var(--phone-min), 0.85em);
  line-height: 1.2;
}
</style>
