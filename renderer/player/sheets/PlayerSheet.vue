<script setup lang="ts">
import type { Seat } from '@shared/engine/public'
import { computed } from 'vue'
import GuessChoice from '../../evening/phone/GuessChoice.vue'
import { t } from '../../i18n'
import { isPaired, withHand } from '../../pairs/stance'
import { useSession } from '../../stores/session'
import HandCount from '../../ui/HandCount.vue'
import LifeBullets from '../../ui/LifeBullets.vue'
import ModalSheet from '../../ui/ModalSheet.vue'
import { characterMeaning, characterName, roleGoal, roleName } from '../../ui/names'
import PortraitMedal from '../../ui/PortraitMedal.vue'
import RoleBadge from '../../ui/RoleBadge.vue'
import { learn } from '../notes/tips'
import { usePlay } from '../play'
import ReportButtons from '../report/ReportButtons.vue'
import { countersText, markTexts } from '../text'
import CardRows from './CardRows.vue'
import SheetRow from './SheetRow.vue'
import { openSheet } from './sheets'

const { seat } = defineProps<{ seat: Seat }>()
defineEmits<{ close: [] }>()

const session = useSession()
const play = usePlay()
learn('read')

const player = computed(() => withHand(session.view, seat))
const characters = computed(() =>
  [player.value?.character, player.value?.borrowed, player.value?.alsoBorrowed].flatMap((id) => id ?? []),
)

const range = computed(() => {
  if (!play.me || play.myself?.dead) return undefined
  const { reach, distances } = play.me
  if (seat === play.me.seat) return t('player.sheet.reach', { reach })
  return t('player.reason.out-of-reach', { distance: distances[seat] ?? 0, reach })
})
</script>

<template>
  <ModalSheet v-if="player" :title="session.nameOf(seat)" @close="$emit('close')">
    <p v-if="player.character && !player.dead" class="counts">
      <LifeBullets class="count" :life="player.life" :max="player.maxLife" />
      <HandCount class="count" :count="player.hand" />
      {{ range }}
      <b v-if="player.counters">{{ countersText(player.counters) }}</b>
      <b v-for="mark in markTexts(player.marks)" :key="mark">{{ mark }}</b>
    </p>
    <SheetRow
      v-for="(character, index) in characters"
      :key="character"
      :title="index ? t('player.sheet.borrowed', { character: characterName(character) }) : characterName(character)"
      :text="characterMeaning(character)"
      @open="openSheet({ kind: 'character', character })"
    >
      <PortraitMedal :character tight />
    </SheetRow>
    <SheetRow
      v-if="player.role"
      fixed
      :title="roleName(player.role)"
      :text="roleGoal(player.role, play.players.length)"
    >
      <RoleBadge :role="player.role" decorative />
    </SheetRow>
    <ReportButtons :only="seat" />
    <GuessChoice v-if="!isPaired(session.view)" :seat>{{ t('evening.guess.yours') }}</GuessChoice>
    <CardRows :cards="player.inPlay" :tokens="player.tokens" />
    <template v-if="player.openHand?.length">
      <h3 class="slab">{{ t('player.sheet.hand') }}</h3>
      <CardRows :cards="player.openHand" />
    </template>
  </ModalSheet>
</template>

<style scoped>
.counts {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.3em 0.9em;
  margin-bottom: 0.6em;
  color: var(--haze);
}

h3 {
  margin: 0.8em 0 0.3em;
}

.count {
  color: var(--paper);
  font-size: 1.6em;
}
</style>
