<script setup lang="ts">
import { isSameAction, type Action } from '@shared/engine/public'
import { computed } from 'vue'
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import { answersTo } from '../answers'
import { CARD_KEYS } from '../keyboard'
import NoteLine from '../notes/NoteLine.vue'
import { usePlay } from '../play'
import AnswerButton from './AnswerButton.vue'
import OtherAnswer from './OtherAnswer.vue'
import PassButton from './PassButton.vue'
import ThreatPicture from './ThreatPicture.vue'

const session = useSession()
const play = usePlay()

const answers = computed(() => {
  const all = play.prompt ? answersTo(play.prompt) : []
  return play.early ? all.filter(({ action }) => !action.pay) : all
})
const pass = computed(() => play.prompt?.actions.find(({ verb }) => verb === 'pass'))

const isHeld = (action: Action) => play.early && !!session.held && isSameAction(session.held, action)

function answer(action: Action): void {
  if (isHeld(action)) void session.hold(null)
  else play.act(action)
}
</script>

<template>
  <div v-if="play.question && play.myself" class="response">
    <ThreatPicture class="picture" :question="play.question" />
    <NoteLine class="note" />
    <div class="choices">
      <AnswerButton
        v-if="answers[0]"
        :answer="answers[0]"
        :question="play.question"
        :player="play.myself"
        :held="isHeld(answers[0].action)"
        :aria-keyshortcuts="CARD_KEYS[0]"
        data-tap="answer"
        @click="answer(answers[0].action)"
      />
      <p v-else class="helpless">{{ t(`player.ask.${play.question.kind}`) }}</p>
      <div v-if="answers.length > 1" class="others" role="group" :aria-label="t('player.answer.others')">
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
      <PassButton
        v-if="pass"
        :question="play.question"
        :player="play.myself"
        :held="isHeld(pass)"
        aria-keyshortcuts="X"
        data-tap="pass"
        @click="answer(pass)"
      />
    </div>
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

.others {
  display: flex;
  flex: none;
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

.laptop .others {
  flex-wrap: wrap;
  row-gap: 0.7em;
  max-height: 7.2em;
  padding-top: 0.6em;
}

.laptop .others > * {
  flex-basis: 22%;
}
</style>
