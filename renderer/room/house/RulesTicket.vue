<script setup lang="ts">
import type { RoomView } from '@shared/protocol'
import { computed } from 'vue'
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import PaperTicket from '../../ui/PaperTicket.vue'
import UiIcon from '../../ui/UiIcon.vue'
import { openSheet } from '../menu/sheet'
import { houseLines, shownRules } from './rule-lines'
import { setLine } from './set-line'

/** What the game is played with. A plain game of the base set needs no ticket. */
const { room } = defineProps<{ room: RoomView }>()

const session = useSession()

const rules = computed(() => shownRules(room, session.view))
const lines = computed(() => houseLines(rules.value))
const hasExtras = computed(() => rules.value.sets.length > 1 || Boolean(rules.value.variants?.length))
</script>

<template>
  <PaperTicket
    v-if="hasExtras || lines.length > 0"
    as="button"
    type="button"
    class="rules"
    tone="plum"
    @click="openSheet('rules')"
  >
    <span class="words">
      <b v-if="hasExtras">{{ setLine(rules, 2) }}</b>
      <span v-if="lines.length > 0">
        <b class="house">{{ t('house.title') }}</b> {{ lines.join(' · ') }}
      </span>
    </span>
    <UiIcon name="right" class="more" />
  </PaperTicket>
</template>

<style scoped>
.rules {
  display: flex;
  align-items: center;
  gap: 0.5em;
  min-height: var(--tap-min);
  padding: 0.45em 0.5em 0.5em 0.8em;
  text-align: start;
}

.words {
  display: grid;
  flex: 1;
  gap: 0.2em;
  line-height: 1.15;
  overflow-wrap: anywhere;
}

.house {
  margin-right: 0.2em;
  color: var(--gold);
}

.more {
  flex: none;
}
</style>
