<script setup lang="ts">
import type { PlayerView, Prompt } from '@shared/engine/public'
import { t } from '../../i18n'
import ModalSheet from '../../ui/ModalSheet.vue'
import type { Answer } from '../answers'
import { outcomeOf } from '../outcomes'
import SheetRow from '../sheets/SheetRow.vue'
import { actionText, subjectMeaning } from '../text'
import ActionPicture from './ActionPicture.vue'

defineProps<{ answers: Answer[]; prompt: Prompt; player: PlayerView }>()
defineEmits<{ close: [] }>()
</script>

<template>
  <ModalSheet :title="t('player.answer.read')" @close="$emit('close')">
    <SheetRow
      v-for="({ action }, index) in answers"
      :key="index"
      fixed
      :title="actionText(action, prompt.question)"
      :text="`${subjectMeaning(action)} ${outcomeOf(action, prompt, player).text}`"
    >
      <ActionPicture :action form="bare" />
    </SheetRow>
  </ModalSheet>
</template>
