<script setup lang="ts">
import { computed } from 'vue'
import PhoneTalk from '../../company/PhoneTalk.vue'
import { useSession } from '../../stores/session'
import { vGuard } from '../../ui/guard'
import { hasChoices, hasSubject } from '../draft'
import NoteLine from '../notes/NoteLine.vue'
import { useTip } from '../notes/tips'
import { usePlay } from '../play'
import DockChoices from './DockChoices.vue'
import DraftBar from './DraftBar.vue'

const session = useSession()
const play = usePlay()
const tip = useTip()

/** Beside the cards or the seats of a question there may be a pile or a pass, which has no place of its own to tap. */
const choices = computed(() => {
  if (!play.draft || play.canCancel) return []
  return play.prompt?.actions.filter((action) => !action.blocked && !hasSubject(action) && !hasChoices(action)) ?? []
})
</script>

<template>
  <div class="dock">
    <DockChoices v-if="choices.length" v-guard="play.occasion" class="main" :choices />
    <DraftBar v-else-if="play.draft" class="main" :draft="play.draft" />
    <template v-else>
      <PhoneTalk :needed="!!((tip && play.asked) || session.hint || session.game?.timedOut)">
        <NoteLine v-guard="play.occasion" class="main" />
      </PhoneTalk>
    </template>
  </div>
</template>

<style scoped>
.dock {
  display: flex;
  justify-content: center;
  gap: 0.4em;
  padding: 0 6px;
}

.main {
  flex: 1;
  min-width: 0;
  max-width: 42em;
}
</style>
