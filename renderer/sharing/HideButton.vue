<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed, watch } from 'vue'
import { t } from '../i18n'
import { shortcutOf } from '../player/keyboard'
import { useLayout } from '../player/layout'
import { closeAllSheets } from '../player/sheets/sheets'
import { closeSheet, sheet } from '../room/menu/sheet'
import { useSession } from '../stores/session'
import ActionButton from '../ui/ActionButton.vue'
import { useDevice } from './device'

const session = useSession()
const device = useDevice()
const layout = useLayout()

const canHide = computed(() => session.running && !device.isCurtained && (device.isShared || !!session.view?.me))
/** A window is open to someone else here, who can answer it only with the device in their hands. */
const isWanted = computed(() => session.view?.question?.timed && device.asked.some(({ id }) => id !== session.me?.id))

// Unlike other shortcuts, it also works under a dialog, which may show a card.
useEventListener(document, 'keydown', (event) => {
  if (shortcutOf(event) !== 'P' || event.repeat || !canHide.value || device.isHiding) return
  event.preventDefault()
  event.stopPropagation()
  device.hide()
})

watch(
  () => device.isCurtained || device.isHiding,
  (isDrawn) => {
    if (!isDrawn) return
    closeAllSheets()
    if (sheet.value !== 'step-back') closeSheet()
  },
)
</script>

<template>
  <ActionButton
    v-if="canHide && (device.isShared || layout === 'laptop')"
    :tone="isWanted ? 'gold' : 'plum'"
    icon="curtain"
    small
    harmless
    :label="t(device.isShared ? 'share.passOn' : 'share.hide')"
    aria-keyshortcuts="P"
    @click="device.hide"
  />
  <Teleport to="body">
    <div v-if="device.isHiding && session.me" class="blind">
      <h2 class="poster">{{ t('share.hidden') }}</h2>
      <ActionButton icon="eye" @click="device.show(session.me.id)">{{ t('share.show') }}</ActionButton>
    </div>
  </Teleport>
</template>

<style scoped>
.blind {
  position: fixed;
  z-index: 40;
  inset: 0;
  display: grid;
  place-content: center;
  gap: 1em;
  background: var(--night);
  color: var(--gold);
}
</style>
