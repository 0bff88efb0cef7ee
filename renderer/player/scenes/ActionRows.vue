<script setup lang="ts">
import { faceOf, type Action, type CardId } from '@shared/engine/public'
import { computed } from 'vue'
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import { cardMeaning } from '../../ui/names'
import { hasSubject } from '../draft'
import { useHinted } from '../hinted'
import { CARD_KEYS } from '../keyboard'
import { costText } from '../outcomes'
import { usePlay } from '../play'
import { suitsOf } from '../subjects'
import { actionMeaning, actionText, reasonText } from '../text'
import ActionPicture from './ActionPicture.vue'
import ChoiceList from './ChoiceList.vue'
import ChoiceRow from './ChoiceRow.vue'

const { actions } = defineProps<{ actions: Action[] }>()

const session = useSession()
const play = usePlay()
const { isHintedAction } = useHinted()

const discarded = computed(() => session.view?.discard.top)
const brief = computed(() => !actions.some((action) => hasSubject(action) || action.pile))

const suitOf = (card: CardId) => session.view?.suits?.[faceOf(card).suit] ?? faceOf(card).suit

function detailOf(action: Action): string | undefined {
  if (action.blocked) return reasonText(action.blocked)
  if (action.pile === 'discard') return discarded.value && cardMeaning(discarded.value)
  const [suit, another] = suitsOf(action) ?? []
  if (suit && !another)
    return t('prompt.inHand', { count: play.me?.hand.filter((card) => suitOf(card) === suit).length ?? 0 })
  return action.verb === 'pass' ? play.myself && costText(action, play.myself) : actionMeaning(action)
}
</script>

<template>
  <ChoiceList :brief>
    <ChoiceRow
      v-for="(action, index) in actions"
      :key="index"
      :title="actionText(action, play.question, discarded)"
      :text="detailOf(action)"
      :tone="action.blocked ? 'dim' : action.verb === 'pass' ? 'plum' : 'gold'"
      :hinted="isHintedAction(action)"
      :shortcut="action.verb === 'pass' ? 'X' : CARD_KEYS[index]"
      :disabled="!!action.blocked"
      :data-tap="action.blocked ? undefined : 'choice'"
      @click="play.act(action)"
    >
      <ActionPicture :action="action.as ? { ...action, card: action.as } : action" form="bare" />
    </ChoiceRow>
  </ChoiceList>
</template>
