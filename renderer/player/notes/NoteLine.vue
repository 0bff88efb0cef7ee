<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import FitText from '../../ui/FitText.vue'
import UiIcon from '../../ui/UiIcon.vue'
import FitBlock from '../FitBlock.vue'
import { usePlay } from '../play'
import { openSheet } from '../sheets/sheets'
import { useShow } from '../stage/show'
import HintNote from './HintNote.vue'
import { latestNews } from './news'
import TipNote from './TipNote.vue'
import { useTip } from './tips'

// One place for what the player should read now: a hint that they asked for, else a tip, else the news.

const session = useSession()
const play = usePlay()
const tip = useTip()
const { position } = useShow()

const news = computed(() => latestNews(session.log.slice(0, position.value), play.telling, session.game?.timedOut))
const pressing = computed(() => news.value.some(({ tone }) => tone))
</script>

<template>
  <div v-if="session.hint" class="note-line">
    <FitBlock class="text"><HintNote :hint="session.hint" /></FitBlock>
  </div>
  <TipNote v-else-if="tip && !pressing" :key="tip" :tip />
  <button
    v-else
    type="button"
    class="note-line"
    :class="{ pressing }"
    aria-keyshortcuts="L"
    @click="openSheet({ kind: 'log' })"
  >
    <span class="visually-hidden">{{ t('player.log.open') }}</span>
    <span class="text news" :class="{ crowded: news.length > 2 }">
      <FitText v-for="({ text, tone }, index) in news" :key="index" class="line" :class="tone" :text />
    </span>
    <UiIcon name="log" class="icon" />
  </button>
</template>

<style scoped>
.note-line {
  display: flex;
  align-items: center;
  gap: 0.4em;
  min-width: 0;
  padding: 1px 0.6em;
  border: 2px solid var(--wine);
  border-radius: 10px;
  background: var(--ink);
  color: var(--paper);
  text-align: start;
}

.pressing {
  border-color: var(--paper);
}

.text {
  flex: 1;
}

.news {
  min-width: 0;
  line-height: 1.2;
}

.crowded {
  font-size: max(var(--phone-min), 0.85em);
  line-height: 1.12;
}

.line:not(:last-child) {
  color: var(--haze);
}

.text .line.bad {
  color: var(--alarm);
}

.text .line.good {
  color: var(--gold);
}

.icon {
  flex: none;
  color: var(--haze);
  font-size: 1.25em;
}

/* A laptop has the log in sight. */
.laptop button.note-line:not(.pressing) {
  visibility: hidden;
}
</style>
