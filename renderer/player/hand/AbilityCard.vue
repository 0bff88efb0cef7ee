<script setup lang="ts">
import { t } from '../../i18n'
import CharacterPortrait from '../../ui/CharacterPortrait.vue'
import FitText from '../../ui/FitText.vue'
import UiIcon from '../../ui/UiIcon.vue'
import type { Subject } from '../draft'
import FitBlock from '../FitBlock.vue'
import { subjectName } from '../text'

/** The tile of a character's ability, or of a move that a standing rule gives. */
defineProps<{ subject: Subject; selected?: boolean; dimmed?: boolean }>()
</script>

<template>
  <span class="ability-card" :class="{ selected, dimmed }">
    <UiIcon name="star" class="star" />
    <template v-if="subject.character">
      <CharacterPortrait class="portrait" :character="subject.character" tight />
      <FitText class="label" :text="t('player.ability')" />
      <span class="visually-hidden">{{ subjectName(subject) }}</span>
    </template>
    <FitBlock v-else class="label rule">{{ subjectName(subject) }}</FitBlock>
  </span>
</template>

<style scoped>
.ability-card {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: space-evenly;
  height: 100%;
  border: 2px solid var(--ink);
  border-radius: 8px;
  background: var(--gold);
  color: var(--ink);
}

.selected {
  box-shadow: 0 0 0 3px var(--cream);
}

.dimmed {
  background: var(--dim);
  color: var(--haze);
}

.star {
  font-size: 16px;
}

.portrait {
  width: min(100%, var(--card-height) * 0.52);
  outline: 2px solid var(--ink);
}

.label {
  width: 100%;
  font-size: var(--phone-min);
  font-weight: 700;
  text-align: center;
}

.rule {
  height: 60%;
}
</style>
