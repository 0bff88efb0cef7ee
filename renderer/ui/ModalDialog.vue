<script setup lang="ts">
import { onBeforeUnmount, onMounted, ref, useTemplateRef } from 'vue'
import { useBackButton } from './back-button'
import { hasGuardUp, useCover } from './guard'

const emit = defineEmits<{ close: [] }>()

const dialog = useTemplateRef('dialog')
/** A drag that starts inside and ends on the backdrop is a click on the dialog too, and must not close it. */
const pressedBackdrop = ref(false)

function open() {
  dialog.value?.showModal()
  // Otherwise the first control takes the focus, and shows its ring or a keyboard.
  if (!dialog.value?.querySelector('[autofocus]')) dialog.value?.focus()
}

/** The second half of a double tap must not close what the first half opened. */
function onPress({ target }: PointerEvent) {
  pressedBackdrop.value = !!dialog.value && target === dialog.value && !hasGuardUp(dialog.value)
}

/** A browser closes a dialog on a second Esc, whatever the page wants. */
function onClosed() {
  if (dialog.value) emit('close')
}

useCover()
useBackButton(() => emit('close'))
onMounted(open)
// Closing, unlike removing, gives the focus back to the control that opened it.
onBeforeUnmount(() => dialog.value?.close())
</script>

<template>
  <dialog
    ref="dialog"
    tabindex="-1"
    @cancel.self.prevent="emit('close')"
    @close="onClosed"
    @pointerdown="onPress"
    @click.self="pressedBackdrop && emit('close')"
  >
    <slot />
  </dialog>
</template>

<style scoped>
dialog {
  --focus: var(--cream);
  --soft: var(--haze);
  padding: 0;
  outline: 0;
  background: var(--night);
  color: var(--paper);
  font: 600 16px / 1.3 var(--font-text);
  text-align: start;
}
dialog::backdrop {
  background: #140b18c0;
}
</style>
