<script setup lang="ts">
import { isLucky, type CardId } from '@shared/engine/public'
import { computed } from 'vue'
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import { actionFor } from '../draft'
import CardButton from '../hand/CardButton.vue'
import { CARD_KEYS } from '../keyboard'
import { usePlay } from '../play'
import { spreadOf } from '../subjects'
import CardSpread from './CardSpread.vue'

const session = useSession()
const play = usePlay()
const cards = computed(() => (session.view ? spreadOf(session.view, play.prompt) : []))

/** What the card would mean for the check that it was turned up for. */
function luckOf(card: CardId): string | undefined {
  const question = session.view?.question
  if (!question?.pattern) return undefined
  // An onlooker has no prompt, so the outcome is worked out from the pattern.
  const lucky = actionFor(play.prompt, { card })?.lucky ?? isLucky(card, question, session.view?.suits)
  return t(lucky ? 'player.check.lucky' : 'player.check.unlucky')
}
</script>

<template>
  <CardSpread v-slot="{ form }" :count="cards.length" role="group" :aria-label="t('player.offer')">
    <CardButton
      v-for="(card, index) in cards"
      :key="card"
      :subject="{ card }"
      :form
      :tag="luckOf(card)"
      :shortcut="CARD_KEYS[index]"
    />
  </CardSpread>
</template>
