<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import { characterMeaning, characterName } from '../../ui/names'
import PortraitMedal from '../../ui/PortraitMedal.vue'
import { useHinted } from '../hinted'
import { CARD_KEYS } from '../keyboard'
import { usePlay } from '../play'
import { reasonText } from '../text'
import ChoiceList from './ChoiceList.vue'
import ChoiceRow from './ChoiceRow.vue'

// Where a player is chosen for their ability, the abilities are what must be compared.

const session = useSession()
const play = usePlay()
const { isHintedSeat } = useHinted()

const rows = computed(() =>
  play.targets.map(({ seat, blocked }) => ({ seat, blocked, character: play.players[seat]?.character ?? '' })),
)
</script>

<template>
  <ChoiceList>
    <ChoiceRow
      v-for="({ seat, blocked, character }, index) in rows"
      :key="seat"
      :title="characterName(character)"
      :aside="
        play.question?.kind === 'expose'
          ? t('player.life', { count: play.players[seat]?.life ?? 0 })
          : session.nameOf(seat)
      "
      :text="blocked ? reasonText(blocked) : characterMeaning(character)"
      :tone="blocked ? 'dim' : 'paper'"
      :marked="play.draft?.seats.includes(seat)"
      :hinted="isHintedSeat(seat)"
      :shortcut="CARD_KEYS[index]"
      :disabled="!!blocked"
      :data-seat="seat"
      :data-tap="blocked ? undefined : 'target'"
      @click="play.aim(seat)"
    >
      <PortraitMedal :character tight />
    </ChoiceRow>
  </ChoiceList>
</template>
