<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import ActionButton from '../../ui/ActionButton.vue'
import RoleBadge from '../../ui/RoleBadge.vue'
import TimerRing from '../../ui/TimerRing.vue'
import FitBlock from '../FitBlock.vue'
import { usePlay } from '../play'
import { useStagedHeading } from '../stage/staged-heading'
import { useHeading } from './heading'

const session = useSession()
const play = usePlay()
const heading = useStagedHeading(useHeading())

const over = computed(() => !!session.view?.winners)
const timer = computed(() => session.timer ?? (play.question?.timed ? session.game?.window : undefined))
const offersHint = computed(() => play.asked && session.room?.settings.hints)

function askHint(): void {
  // A card that has been picked up has its meaning where the hint's reason goes.
  play.cancel()
  void session.askHint()
}
</script>

<template>
  <header class="prompt-header" :class="{ calling: play.question || over, over }">
    <span v-if="over" class="badge"><RoleBadge v-if="play.myself?.role" :role="play.myself.role" /></span>
    <FitBlock class="words">
      <h1 class="poster">{{ heading.title }}</h1>
      <p v-if="heading.detail">{{ heading.detail }}</p>
    </FitBlock>
    <TimerRing
      v-if="timer"
      class="timer"
      :remaining-ms="timer.remainingMs"
      :total-ms="timer.totalMs"
      :paused="session.room?.paused"
      :since="timer"
    />
    <ActionButton
      v-if="offersHint"
      tone="plum"
      icon="hint"
      :label="t('player.hint.ask')"
      aria-keyshortcuts="H"
      @click="askHint"
    />
    <slot />
  </header>
</template>

<style scoped>
.prompt-header {
  display: flex;
  align-items: center;
  gap: 0.3em;
  padding: 2px 0.4em 0 0.65em;
}

.words {
  /* The title is larger than its block's type, and each line has its own least size. */
  --least-text: 8.2px;
  flex: 1;
  margin-block: 1px;
}

h1 {
  font-size: max(1.25em, var(--phone-min));
  line-height: 1.15;
}

p {
  color: var(--haze);
  font-size: max(0.95em, var(--phone-min));
}

.calling h1 {
  color: var(--heading-colour, var(--gold));
  font-size: 1.6em;
  text-shadow: 0 0.08em 0 var(--ink);
}

.calling p {
  color: var(--cream);
}

.timer {
  flex: none;
  width: 2.7em;
}

.over {
  text-align: center;
}

.over h1 {
  font-size: 2.8em;
}

.sideways .over h1 {
  font-size: 2em;
}

.over p {
  font-size: max(1.2em, var(--phone-min));
}

.badge {
  flex: none;
  width: var(--tap-min);
}

.laptop .prompt-header:not(.over) .words {
  text-align: center;
}

.laptop .prompt-header:not(.over) h1 {
  font-size: 2.1em;
}

.laptop .prompt-header:not(.over) p {
  font-size: 1.15em;
}
</style>
