<script setup lang="ts">
import type { CharacterId } from '@shared/engine/public'
import { CHARACTERS, isCharacter } from '@shared/sets/facts'
import { computed } from 'vue'
import { t } from '../i18n'
import CharacterPortrait from '../ui/CharacterPortrait.vue'
import LifeBullets from '../ui/LifeBullets.vue'
import { characterMeaning, characterName, characterRules, originalName, setName } from '../ui/names'
import DetailsBlock from './DetailsBlock.vue'

const { character } = defineProps<{ character: CharacterId }>()

const facts = computed(() => (isCharacter(character) ? CHARACTERS[character] : undefined))
</script>

<template>
  <DetailsBlock
    :name="characterName(character)"
    :aside="originalName(character)"
    :meaning="characterMeaning(character)"
    :rules="facts ? characterRules(character) : ''"
  >
    <template #picture><CharacterPortrait class="portrait" :character="character" /></template>
    <template v-if="facts" #default>
      <p>
        <LifeBullets class="life" :life="facts.life" :max="facts.life" aria-hidden="true" />
        {{ t('learn.characterFacts', { life: facts.life, set: setName(facts.set) }) }}
      </p>
    </template>
  </DetailsBlock>
</template>

<style scoped>
.portrait {
  border: 3px solid var(--paper);
  border-radius: 6px;
  box-shadow: 0 0 0 2px var(--ink);
}
.life {
  margin-right: 0.2em;
  font-size: 1.5em;
}
</style>
