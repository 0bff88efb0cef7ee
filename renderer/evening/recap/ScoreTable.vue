<script setup lang="ts">
import { ROLES } from '@shared/engine/public'
import { byRank, standingsWith, totalWins, type Scoreboard, type Standing } from '@shared/evening'
import type { PersonView } from '@shared/protocol'
import { computed } from 'vue'
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import PlayerName from '../../table/PlayerName.vue'
import PaperTicket from '../../ui/PaperTicket.vue'
import PortraitMedal from '../../ui/PortraitMedal.vue'
import RoleBadge from '../../ui/RoleBadge.vue'
import UiIcon from '../../ui/UiIcon.vue'

/** `people` are always listed, even before their first game. Watchers fill the rows that are left, and then those who have gone. */
const { scores, people } = defineProps<{ scores: Scoreboard; people: Pick<PersonView, 'id' | 'name'>[] }>()
defineSlots<{ default?(props: { id: string }): unknown }>()

const MOST_ROWS = 9

const session = useSession()
const hasGone = ({ id }: Standing) =>
  Number(!session.room?.watchers.some((watcher) => watcher.id === id && !watcher.away))

const rows = computed(() => {
  const all = standingsWith(people, scores.standings)
  const others = all.slice(people.length).sort((a, b) => hasGone(a) - hasGone(b) || byRank(a, b))
  return [...all.slice(0, people.length), ...others].slice(0, MOST_ROWS).sort(byRank)
})
const hasPredictions = computed(() => rows.value.some((row) => row.predictionPoints !== undefined))
const placeOf = (standing: Standing) => 1 + rows.value.filter((other) => byRank(other, standing) < 0).length
</script>

<template>
  <div
    class="score-table"
    :class="{ predicted: hasPredictions }"
    role="table"
    :aria-label="t('evening.picture.scores')"
  >
    <PaperTicket class="row heads" role="row" tone="plum">
      <span class="who" role="columnheader">{{ t('table.players') }}</span>
      <span role="columnheader">{{ t('evening.scores.wins') }}</span>
      <span v-for="role in ROLES" :key="role" role="columnheader"><RoleBadge class="badge" :role /></span>
      <span role="columnheader">{{ t('evening.scores.points') }}</span>
      <span v-if="hasPredictions" role="columnheader">{{ t('predict.title') }}</span>
    </PaperTicket>
    <PaperTicket
      v-for="(row, index) in rows"
      :key="row.id"
      class="row standing"
      role="row"
      :tone="placeOf(row) === 1 && totalWins(row) > 0 ? 'gold' : 'paper'"
      :style="{ animationDelay: `${(rows.length - index) * 0.12}s` }"
    >
      <div class="who" role="rowheader">
        <b class="place slab">{{ placeOf(row) }}</b>
        <PortraitMedal class="face" :stand-in="row.id" tight />
        <PlayerName :name="row.name" :width="250" />
        <slot :id="row.id" />
      </div>
      <b class="wins slab" role="cell"><UiIcon v-if="totalWins(row)" name="trophy" />{{ totalWins(row) }}</b>
      <b v-for="role in ROLES" :key="role" class="slab" :class="{ none: !row.wins[role] }" role="cell">
        {{ row.wins[role] ?? '–' }}
      </b>
      <b class="slab" role="cell">{{ row.points }}</b>
      <span v-if="hasPredictions" class="predictions" role="cell">
        <b class="slab" :class="{ none: row.predictionPoints === undefined }">{{ row.predictionPoints ?? '–' }}</b>
        <small v-if="(row.bestStreak ?? 0) > 1">{{ t('predict.streak', { count: row.bestStreak ?? 0 }) }}</small>
      </span>
    </PaperTicket>
  </div>
</template>

<style scoped>
.score-table {
  display: flex;
  flex-direction: column;
  justify-content: center;
  gap: 13px;
  min-height: 0;
}
.row {
  --notch: 10px;
  --edge: 3px;
  display: grid;
  flex: 0 1 96px;
  grid-template: minmax(0, 1fr) / 520px 3fr repeat(4, 2fr) 4fr;
  place-items: center;
  min-height: 0;
  padding: 0 12px;
  font-size: 34px;
  text-align: center;
}
.predicted .row {
  grid-template-columns: 520px 3fr repeat(4, 2fr) 4fr 6fr;
}
.predictions {
  display: flex;
  align-items: baseline;
  gap: 10px;
  white-space: nowrap;
}
small {
  color: var(--soft);
  font-size: var(--tv-min);
}
.heads {
  flex: none;
  height: 66px;
  font-size: 26px;
  line-height: 28px;
}
.heads .who {
  padding-left: 54px;
}
.standing {
  animation: drop-in 0.35s ease-out backwards;
}
.who {
  display: flex;
  align-items: center;
  gap: 14px;
  justify-self: start;
  text-align: start;
}
.place {
  width: 40px;
  text-align: center;
}
.face,
.badge {
  width: 54px;
}
.wins {
  display: flex;
  align-items: center;
  gap: 6px;
  font-size: 40px;
}
.none {
  color: var(--soft);
  font-family: var(--font-text);
}
@keyframes drop-in {
  from {
    transform: translateY(-50px);
    opacity: 0;
  }
}
</style>
