<script setup lang="ts">
import type { PersonId } from '@shared/protocol'
import { ref, useTemplateRef } from 'vue'
import { t } from '../i18n'
import ControlStack from '../room/controls/ControlStack.vue'
import NameForm from '../room/join/NameForm.vue'
import RowButton from '../room/lobby/RowButton.vue'
import PersonTicket from '../room/people/PersonTicket.vue'
import { useConnection } from '../stores/connection'
import { useSession } from '../stores/session'
import ActionButton from '../ui/ActionButton.vue'
import ModalSheet from '../ui/ModalSheet.vue'
import { useDevice } from './device'

const emit = defineEmits<{ close: [] }>()

const session = useSession()
const device = useDevice()
const { send } = useConnection()

/** Each person who is added gets the next one a fresh form. */
const added = ref(0)

const form = useTemplateRef('form')
/** Whoever types a name and presses OK means to add it. */
async function done(): Promise<void> {
  if (await form.value?.finish()) emit('close')
}

const leave = (person: PersonId) => send({ type: 'leave', person })
</script>

<template>
  <ModalSheet :title="t('share.title')" @close="emit('close')">
    <ControlStack>
      <p class="help">{{ t('share.help') }}</p>
      <NameForm
        ref="form"
        :key="added"
        :action="t('share.add')"
        :placeholder="t('share.name')"
        another
        inline
        autofocus
        @joined="added++"
      />
      <PersonTicket v-for="person in device.people" :key="person.id" :person>
        <RowButton
          v-if="device.isShared && !session.running"
          icon="trash"
          :label="t('share.remove', { name: person.name })"
          @click="leave(person.id)"
        />
      </PersonTicket>
    </ControlStack>
    <template #footer>
      <ActionButton small @click="done">{{ t('room.ok') }}</ActionButton>
    </template>
  </ModalSheet>
</template>

<style scoped>
.help {
  color: var(--haze);
}
</style>
