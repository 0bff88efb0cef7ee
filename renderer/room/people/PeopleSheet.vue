<script setup lang="ts">
import type { PersonId, RoomView } from '@shared/protocol'
import { ref } from 'vue'
import { t } from '../../i18n'
import ModalSheet from '../../ui/ModalSheet.vue'
import UiIcon from '../../ui/UiIcon.vue'
import ControlStack from '../controls/ControlStack.vue'
import { everyone } from './next-game'
import PersonSheet from './PersonSheet.vue'
import PersonTicket from './PersonTicket.vue'

defineProps<{ room: RoomView }>()
const emit = defineEmits<{ close: [] }>()

const chosen = ref<PersonId>()
</script>

<template>
  <PersonSheet v-if="chosen" :id="chosen" :room @close="chosen = undefined" />
  <ModalSheet v-else :title="t('room.menu.people')" @close="emit('close')">
    <ControlStack>
      <PersonTicket v-for="person in everyone(room)" :key="person.id" as="button" :person @click="chosen = person.id">
        <UiIcon name="right" />
      </PersonTicket>
    </ControlStack>
  </ModalSheet>
</template>
