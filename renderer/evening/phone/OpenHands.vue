<script setup lang="ts">
import type { EveningView } from '@shared/protocol'
import { computed } from 'vue'
import { t } from '../../i18n'
import { openSheet } from '../../player/sheets/sheets'
import { useSession } from '../../stores/session'
import FitText from '../../ui/FitText.vue'
import GameCard from '../../ui/GameCard.vue'
import { cardLabel } from '../../ui/names'
import PaperTicket from '../../ui/PaperTicket.vue'
import RoleBadge from '../../ui/RoleBadge.vue'

const { revealed } = defineProps<{ revealed: NonNullable<EveningView['revealed']> }>()

const session = useSession()
const living = computed(() =>
  revealed.flatMap((secrets, seat) => (session.view?.players[seat]?.dead ? [] : [{ seat, ...secrets }])),
)
</script>

<template>
  <PaperTicket class="open-hands">
    <p>{{ t('predict.open.warning') }}</p>
    <ul tabindex="0" :aria-label="t('predict.open.title')">
      <li v-for="{ seat, role, hand } in living" :key="seat" :class="{ acting: session.view?.waiting.includes(seat) }">
        <RoleBadge v-if="role" class="badge" :role />
        <FitText class="name" :text="session.nameOf(seat)" :min="0.87" />
        <div class="cards">
          <button
            v-for="card in hand"
            :key="card"
            type="button"
            :aria-label="cardLabel(card)"
            @click="openSheet({ kind: 'card', card })"
          >
            <GameCard :card form="bare" />
          </button>
        </div>
      </li>
    </ul>
  </PaperTicket>
</template>

<style scoped>
.open-hands {
  display: flex;
  flex-direction: column;
  height: min(13em, 32vh);
  padding: 0.3em 0.5em;
}
p {
  color: var(--target);
  font-weight: 700;
  line-height: 1.1;
}
ul {
  flex: 1;
  min-height: 0;
  overflow-y: auto;
}
li {
  display: flex;
  align-items: center;
  gap: 0.3em;
  min-height: var(--tap-min);
  padding: 2px;
  border-top: 1px dashed var(--ink-soft);
}
.acting {
  background: var(--gold);
}
.badge {
  flex: none;
  width: 1.8em;
}
.name {
  flex: none;
  width: 5em;
  font-weight: 700;
}
.cards {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: 2px;
}
button {
  width: 2.6em;
  padding: 0;
}
</style>
