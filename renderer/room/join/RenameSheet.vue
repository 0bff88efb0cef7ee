<script setup lang="ts">
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import ModalSheet from '../../ui/ModalSheet.vue'
import NameForm from './NameForm.vue'

const emit = defineEmits<{ close: [] }>()
const session = useSession()
</script>

<template>
  <ModalSheet :title="t('room.name.label')" @close="emit('close')">
    <NameForm :action="t(session.me ? 'room.name.save' : 'room.name.join')" autofocus @joined="emit('close')" />
  </ModalSheet>
</template>
