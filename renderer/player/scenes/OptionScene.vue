<script setup lang="ts">
import { computed } from 'vue'
import { optionalText, t } from '../../i18n'
import { useSession } from '../../stores/session'
import GameCard from '../../ui/GameCard.vue'
import { cardMeaning, cardName, characterMeaning, characterName } from '../../ui/names'
import FitBlock from '../FitBlock.vue'
import { usePlay } from '../play'
import { openSheet } from '../sheets/sheets'
import { subjectMeaning } from '../text'
import ActionRows from './ActionRows.vue'

const session = useSession()
const play = usePlay()

const help = computed(() => optionalText(`question.${play.question?.kind}.help`))
/** The hand has its own row, which says why a card is no use and holds an ability that works at any time. */
const options = computed(() =>
  (play.prompt?.actions ?? []).filter(({ verb, card, character, blocked }) =>
    verb === 'ability' ? character === play.question?.source : !card || !blocked,
  ),
)

/** What the asker does. A character who asks about the abilities that they have borrowed shows those instead. */
const about = computed(() => {
  const { source, timed } = play.question ?? {}
  const { character, borrowed, alsoBorrowed = [] } = play.myself ?? {}
  if (timed) return []
  if (!borrowed || source !== character) return help.value ? [] : [subjectMeaning({ source })]
  return [borrowed, ...alsoBorrowed].map((id) =>
    t('player.answer.barred', { names: characterName(id), reason: characterMeaning(id) }),
  )
})
</script>

<template>
  <div v-if="play.question" class="option-scene">
    <div v-if="help || play.question.source || session.view?.offer.cards.length" class="about">
      <button
        v-for="card in session.view?.offer.cards"
        :key="card"
        type="button"
        class="card"
        :title="`${cardName(card)}: ${cardMeaning(card)}`"
        @click="openSheet({ kind: 'card', card })"
      >
        <GameCard :card />
      </button>
      <FitBlock class="words">
        <p v-for="line in about" :key="line">{{ line }}</p>
        <b>{{ help }}</b>
      </FitBlock>
    </div>
    <ActionRows :actions="options" />
  </div>
</template>

<style scoped>
.option-scene {
  display: flex;
  flex-direction: column;
  justify-content: center;
  gap: 0.3em;
  min-height: 0;
}

.about {
  display: flex;
  flex: 0 4 5.5em;
  align-self: center;
  min-height: 3em;
  gap: 0.5em;
  width: min(100% - 1.4em, 30.6em);
  padding: 0.4em 0.7em;
  border: 2px solid var(--wine);
  border-radius: 10px;
  background: var(--ink);
}

.card {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  aspect-ratio: 200 / 280;
  height: 100%;
  padding: 0;
}

.card > * {
  height: 100%;
}

.words {
  flex: 1;
  font-size: 1.1em;
  text-align: center;
}

b {
  display: block;
  color: var(--gold);
}
</style>
