<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core'
import PhoneTalk from '../../company/PhoneTalk.vue'
import { t } from '../../i18n'
import { openSheet as openPlayerSheet } from '../../player/sheets/sheets'
import { openSheet } from '../../room/menu/sheet'
import { useSession } from '../../stores/session'
import ActionButton from '../../ui/ActionButton.vue'
import OwnTally from '../predict/OwnTally.vue'
import PredictionTicket from '../predict/PredictionTicket.vue'
import OpenHands from './OpenHands.vue'
import ReactionBar from './ReactionBar.vue'
import SuspectRow from './SuspectRow.vue'
import { useSuspects } from './suspects'

/** The slot says why the viewer only looks on. */
defineSlots<{ default(): unknown }>()

const session = useSession()
const suspects = useSuspects()
const isShort = useMediaQuery('(max-height: 620px)')
</script>

<template>
  <div class="onlooker-tools">
    <OpenHands v-if="session.evening.revealed" :revealed="session.evening.revealed" />
    <p v-else-if="session.evening.insider">{{ t('predict.barred') }}</p>
    <PredictionTicket v-else-if="session.me && session.view?.turn !== undefined" />
    <div class="rest">
      <SuspectRow v-if="!isShort" />
      <ReactionBar />
      <footer>
        <PhoneTalk>
          <slot />
          <OwnTally v-if="session.me && !session.evening.insider" class="tally" />
        </PhoneTalk>
        <ActionButton
          v-if="isShort && suspects.length"
          harmless
          icon="search"
          :label="t('evening.guess.open')"
          @click="openSheet('guesses')"
        />
        <ActionButton
          harmless
          tone="plum"
          icon="log"
          aria-keyshortcuts="L"
          :label="t('player.log.open')"
          @click="openPlayerSheet({ kind: 'log' })"
        />
      </footer>
    </div>
  </div>
</template>

<style scoped>
.onlooker-tools {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  align-items: center;
  gap: 0.6em;
  width: min(100%, 34em);
}
.sideways .onlooker-tools,
.laptop .onlooker-tools {
  grid-auto-flow: column;
  width: min(100%, 56em);
}
p {
  color: var(--haze);
  text-align: center;
}
.rest {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 2px;
}
footer {
  display: flex;
  gap: 0.3em;
  min-height: max(var(--tap-min), 2.9em);
}
.tally {
  flex: 0 0 7.4em;
}
</style>
