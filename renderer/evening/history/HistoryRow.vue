<script setup lang="ts">
import type { HistoryEntry } from '@shared/evening'
import type { ShowKind } from '@shared/protocol'
import { t } from '../../i18n'
import { verdictOf } from '../../story/verdict'
import ActionButton from '../../ui/ActionButton.vue'
import PaperTicket from '../../ui/PaperTicket.vue'
import UiIcon from '../../ui/UiIcon.vue'
import RoleMedal from '../RoleMedal.vue'
import SaveLink from '../SaveLink.vue'
import { dateText, namer, problemText } from '../words'

defineProps<{ entry: HistoryEntry }>()
defineEmits<{ show: [show: ShowKind]; save: []; remove: [] }>()
</script>

<template>
  <PaperTicket as="article" class="game" :tone="'board' in entry ? 'paper' : 'dim'">
    <div class="head">
      <time>{{ dateText(entry.startedAt) }}</time>
      <h3 v-if="'board' in entry" class="poster">{{ verdictOf(entry.board, namer(entry.players)) }}</h3>
      <p v-else>{{ problemText(entry) }}</p>
    </div>
    <div class="actions">
      <template v-if="'board' in entry">
        <ActionButton tone="plum" small @click="$emit('show', 'recap')">{{ t('evening.show.recap') }}</ActionButton>
        <ActionButton icon="play" small @click="$emit('show', 'replay')">{{ t('evening.show.replay') }}</ActionButton>
        <SaveLink v-if="entry.download" :href="entry.download" icon-only />
        <ActionButton v-else tone="ghost" icon="download" :label="t('evening.history.save')" @click="$emit('save')" />
      </template>
      <ActionButton tone="ghost" icon="trash" :label="t('evening.history.remove')" @click="$emit('remove')" />
    </div>
    <ul v-if="'board' in entry" :aria-label="t('table.players')">
      <li
        v-for="(player, seat) in entry.board.players"
        :key="seat"
        :class="{ won: entry.board.winners?.includes(seat) }"
      >
        <RoleMedal class="medal" :player />
        <bdi>{{ entry.players[seat]?.name }}</bdi>
        <span v-if="entry.board.winners?.includes(seat)" role="img" :aria-label="t('evening.fate.won')">
          <UiIcon name="trophy" />
        </span>
      </li>
    </ul>
  </PaperTicket>
</template>

<style scoped>
.game {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px 12px;
  padding: 10px 10px 12px 14px;
}
.head {
  flex: 1 1 14em;
  min-width: 0;
  overflow-wrap: anywhere;
}
time {
  color: var(--soft);
}
h3 {
  color: var(--target);
  font-size: 22px;
  line-height: 1.15;
}
.actions {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
}
ul {
  display: flex;
  flex: 1 0 100%;
  flex-wrap: wrap;
  gap: 4px 6px;
  max-width: 100%;
}
li {
  display: flex;
  align-items: center;
  gap: 5px;
  padding: 2px 8px 3px 10px;
  border-radius: 20px;
  overflow-wrap: anywhere;
}
.won {
  background: var(--gold);
  font-weight: 700;
}
.medal {
  width: 36px;
}
</style>
