<script setup lang="ts">
import type { CharacterId } from '@shared/engine/public'
import { CHARACTERS, isCharacter } from '@shared/sets/facts'
import { computed } from 'vue'
import { t } from '../../i18n'
import CharacterPortrait from '../../ui/CharacterPortrait.vue'
import FitText from '../../ui/FitText.vue'
import LifeBullets from '../../ui/LifeBullets.vue'
import { characterMeaning, characterName, originalName } from '../../ui/names'
import PaperTicket from '../../ui/PaperTicket.vue'
import UiIcon from '../../ui/UiIcon.vue'
import FitBlock from '../FitBlock.vue'
import HintMark from '../HintMark.vue'

const { character, extraLife = 0 } = defineProps<{
  character: CharacterId
  /** What the player's role and the house rules add to the printed life. */
  extraLife?: number
  selected: boolean
  hinted: boolean
  compact?: boolean
  shortcut?: string
}>()

const life = computed(() => (isCharacter(character) ? CHARACTERS[character].life + extraLife : 0))
</script>

<template>
  <PaperTicket
    as="button"
    type="button"
    class="ticket"
    :class="{ compact }"
    :tone="selected ? 'gold' : 'paper'"
    :aria-pressed="selected"
    :aria-keyshortcuts="shortcut"
  >
    <CharacterPortrait class="portrait" :character />
    <FitBlock class="words">
      <FitText class="name poster" :text="characterName(character)" />
      <span v-if="originalName(character)" class="original">{{ originalName(character) }}</span>
      <span class="life">
        <LifeBullets class="bullets" :life :max="life" aria-hidden="true" />
        {{ t('player.life', { count: life }) }}
      </span>
      <span class="meaning">{{ characterMeaning(character) }}</span>
    </FitBlock>
    <span :data-key="shortcut" />
    <span v-if="selected" class="seal"><UiIcon name="check" /></span>
    <HintMark v-else-if="hinted" />
  </PaperTicket>
</template>

<style scoped>
.ticket {
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 0.3em;
  padding: 0.65em;
}

.portrait {
  flex: none;
  width: min(100%, 33vh);
  outline: 2px solid var(--ink);
}

.words {
  flex: 1;
  font-size: 1.15em;
}

.original,
.meaning {
  display: block;
}

.name {
  font-size: 1.2em;
}

.original {
  color: var(--soft);
  font-size: max(13px, 0.85em);
}

.life {
  display: flex;
  align-items: center;
  justify-content: center;
  flex-wrap: wrap;
  gap: 0.1em 0.5em;
  margin: 0.3em 0 0.4em;
  padding-bottom: 0.4em;
  border-bottom: 4px double var(--ink);
}

.bullets {
  font-size: 1.5em;
}

.seal {
  position: absolute;
  top: -0.35em;
  left: -0.2em;
  display: grid;
  padding: 0.25em;
  border: 2px solid var(--ink);
  border-radius: 50%;
  background: var(--red);
  color: var(--cream);
  font-size: 1.4em;
}

.sideways .ticket {
  flex-direction: row;
  gap: 0.6em;
}

.sideways .portrait {
  width: min(40%, 34vh);
}

.compact {
  flex-direction: row;
  gap: 0.6em;
  padding-block: 0.4em;
}

.compact .portrait {
  width: min(30%, 16vh);
}

.compact .words {
  align-self: stretch;
  font-size: 1em;
}

.compact .life {
  margin: 0 0 0.15em;
  padding-bottom: 0;
  border: 0;
}

/* The ability needs the line more. */
@media (max-height: 600px) {
  .compact .original {
    display: none;
  }
}

.sideways .compact {
  flex-direction: column;
  gap: 0.2em;
}

.sideways .compact .portrait {
  width: min(60%, 18vh);
}
</style>
