<script setup lang="ts">
import { isSameAction, type Action } from '@shared/engine/public'
import { computed, ref, watch } from 'vue'
import { t } from '../../i18n'
import { lazy } from '../../room/lazy'
import { useSession } from '../../stores/session'
import ActionButton from '../../ui/ActionButton.vue'
import { answersTo, barredText } from '../answers'
import FitBlock from '../FitBlock.vue'
import { CARD_KEYS } from '../keyboard'
import NoteLine from '../notes/NoteLine.vue'
import { usePlay } from '../play'
import { helpText } from '../text'
import AnswerButton from './AnswerButton.vue'
import OtherAnswer from './OtherAnswer.vue'
import PassButton from './PassButton.vue'
import ThreatPicture from './ThreatPicture.vue'

const AnswersSheet = lazy(() => import('./AnswersSheet.vue'))

const session = useSession()
const play = usePlay()

const answers = computed(() => (play.prompt ? answersTo(play.prompt) : []))
const barred = computed(() => play.prompt && barredText(play.prompt))
const pass = computed(() => play.prompt?.actions.find(({ verb }) => verb === 'pass'))

const reading = ref(false)
watch(
  () => play.occasion,
  () => (reading.value = false),
)

const isHeld = (action: Action) => play.early && !!session.held && isSameAction(session.held, action)

function answer(action: Action): void {
  if (isHeld(action)) void session.hold(null)
  else play.act(action)
}
</script>

<template>
  <div v-if="play.prompt && play.question && play.myself" class="response">
    <ThreatPicture class="picture" :question="play.question" />
    <NoteLine class="note" />
    <div class="choices">
      <FitBlock v-if="barred && answers.length" class="barred">{{ barred }}</FitBlock>
      <AnswerButton
        v-if="answers[0]"
        :answer="answers[0]"
        :prompt="play.prompt"
        :player="play.myself"
        :held="isHeld(answers[0].action)"
        :aria-keyshortcuts="CARD_KEYS[0]"
        data-tap="answer"
        @click="answer(answers[0].action)"
      />
      <p v-else class="helpless">
        {{ helpText(play.question) }}
        <b v-if="barred" class="barred">{{ barred }}</b>
      </p>
      <div v-if="answers.length > 1" class="more">
        <div class="others" role="group" :aria-label="t('player.answer.others')">
          <OtherAnswer
            v-for="(other, index) in answers.slice(1)"
            :key="index"
            :answer="other"
            :held="isHeld(other.action)"
            :aria-keyshortcuts="CARD_KEYS[index + 1]"
            data-tap="answer"
            @click="answer(other.action)"
          />
        </div>
        <ActionButton
          tone="plum"
          icon="info"
          harmless
          :label="t('player.answer.read')"
          aria-keyshortcuts="I"
          @click="reading = true"
        />
      </div>
      <PassButton
        v-if="pass"
        :action="pass"
        :question="play.question"
        :player="play.myself"
        :held="isHeld(pass)"
        aria-keyshortcuts="X"
        data-tap="pass"
        @click="answer(pass)"
      />
    </div>
    <AnswersSheet v-if="reading" :answers :prompt="play.prompt" :player="play.myself" @close="reading = false" />
  </div>
</template>

<style scoped>
.response {
  display: grid;
  grid-template: 'picture' minmax(0, 1fr) 'note' 3.5em 'choices' auto / minmax(0, 1fr);
  gap: 0.55em;
  padding-bottom: 0.7em;
}

/* The ground under the red sky. */
.response::before {
  content: '';
  grid-area: note / 1 / -1 / -1;
  margin: -0.6em 0 -0.7em;
  background: var(--night);
}

.picture {
  grid-area: picture;
}

.note,
.choices {
  justify-self: center;
  width: min(100% - 1.4em, 32em);
}

.note {
  grid-area: note;
}

.choices {
  grid-area: choices;
  display: flex;
  flex-direction: column;
  justify-content: center;
  gap: 0.6em;
  min-height: 0;
}

.more {
  display: flex;
  flex: none;
  align-items: flex-end;
  gap: 0.4em;
}

.barred {
  display: block;
  color: var(--alarm);
  text-align: center;
}

.choices > .barred {
  flex: none;
  height: 1.3em;
  border-radius: 0.4em;
  background: var(--ink);
}

.others {
  display: flex;
  flex: 1;
  min-width: 0;
  gap: 0.4em;
  overflow-x: auto;
  scrollbar-width: thin;
}

.helpless {
  padding: 0.9em;
  border: 2px dashed var(--wine);
  border-radius: 14px;
  background: var(--night);
  color: var(--haze);
  font-size: 1.1em;
  text-align: center;
}

.sideways .response {
  grid-template: 'picture choices' minmax(0, 1fr) 'note choices' 3.5em / minmax(0, 5fr) minmax(0, 6fr);
  gap: 0.3em 0;
  padding: 0.2em 0 0.45em;
}

.sideways .response::before {
  grid-area: 2 / 1 / -1 / -1;
}

.sideways .choices {
  gap: 0.4em;
}

.sideways .choices > .barred + .answer {
  --height: 21vh;
  gap: 0.6em;
}

/* A laptop shows the shot on its table, and the answers side by side in the place of the hand. */
.laptop .response {
  grid-template: 'note' auto 'choices' minmax(0, 1fr) / minmax(0, 1fr);
  gap: 0.3em;
  padding: 0 0.4em 0.9em;
}

.laptop .response::before,
.laptop .picture,
.laptop button.note {
  display: none;
}

.laptop .note {
  position: absolute;
  grid-area: auto;
  bottom: 100%;
  height: 2.8em;
}

.laptop .choices {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 4fr) minmax(0, 3fr);
  gap: 0 0.6em;
  width: 100%;
}

.laptop .choices > :is(.answer, .pass, .helpless) {
  --height: 6.4em;
  grid-row: 2;
  align-self: end;
  height: min(100%, 9.5em);
}

.laptop .helpless {
  display: grid;
  align-content: center;
}

.laptop .choices > :is(.barred, .more) {
  grid-column: span 2;
}

.laptop .more {
  grid-row: 3;
}

.laptop .others {
  padding-top: 0.7em;
}

.laptop .others > * {
  min-width: 23%;
}
</style>
