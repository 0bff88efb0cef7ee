<script setup lang="ts">
import { recapOf } from '@shared/evening'
import { computed, ref } from 'vue'
import { t } from '../../i18n'
import { useLayout } from '../../player/layout'
import { openSheet as openPlayerSheet } from '../../player/sheets/sheets'
import { openSheet } from '../../room/menu/sheet'
import { useSession } from '../../stores/session'
import ActionButton from '../../ui/ActionButton.vue'
import FitText from '../../ui/FitText.vue'
import PaperTicket from '../../ui/PaperTicket.vue'
import UiIcon from '../../ui/UiIcon.vue'
import { useFinishedGame } from '../finished-game'
import PartSheet from './PartSheet.vue'

const session = useSession()
const layout = useLayout()
const record = useFinishedGame()
const isOpen = ref(false)

const recap = computed(() => record.value && recapOf(record.value))
const part = computed(() => recap.value?.parts.find(({ id }) => id === session.me?.id))
const reader = computed(() => recap.value?.readers.find(({ id }) => id === session.me?.id))

const predictor = computed(() => recap.value?.predictors.find(({ id }) => id === session.me?.id))

const summary = computed(() => {
  const { awards = [], feuds = [] } = recap.value ?? {}
  const won = awards.filter(({ seat }) => seat === part.value?.seat).length
  const shots = feuds.reduce((sum, { by, shots }) => sum + (by === part.value?.seat ? shots : 0), 0)
  const facts = [
    won > 0 && t('evening.part.awards', { count: won }),
    reader.value && t('evening.part.points', { count: reader.value.points }),
    predictor.value && t('predict.total', { count: predictor.value.points }),
    part.value && t('evening.shots.count', { count: shots }),
  ]
  return facts.filter(Boolean).slice(0, 2).join(' · ')
})
</script>

<template>
  <div class="own-part">
    <PaperTicket v-if="recap && session.me" as="button" type="button" class="teaser" @click="isOpen = true">
      <span class="words">
        <FitText class="title poster" :text="t('evening.part.title')" />
        <FitText v-if="summary" :text="summary" />
      </span>
      <UiIcon name="right" />
    </PaperTicket>
    <ActionButton tone="plum" icon="log" :label="t('player.log.open')" @click="openPlayerSheet({ kind: 'log' })" />
    <ActionButton
      v-if="session.isHost"
      tone="plum"
      icon="tv"
      :label="t('evening.remote.title')"
      @click="openSheet('remote')"
    >
      <template v-if="layout === 'laptop' || !session.me" #default>{{ t('evening.remote.title') }}</template>
    </ActionButton>
    <PartSheet v-if="isOpen && record && recap" :game="record.id" :recap :part :reader @close="isOpen = false" />
  </div>
</template>

<style scoped>
.own-part {
  display: flex;
  justify-content: center;
  gap: 0.5em;
  min-width: 0;
}
.teaser {
  display: flex;
  flex: 1;
  align-items: center;
  min-width: 0;
  padding: 0 0.5em 0 0.8em;
  font-size: inherit;
  text-align: start;
}
.words {
  flex: 1;
  min-width: 0;
}
.title {
  color: var(--target);
  font-size: 1.25em;
}
</style>
