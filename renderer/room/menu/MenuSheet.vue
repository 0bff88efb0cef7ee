<script setup lang="ts">
import type { RoomView } from '@shared/protocol'
import { computed } from 'vue'
import { t } from '../../i18n'
import { chimeWhenAsked, chimeWhenSilenced, showTips } from '../../player/preferences'
import { useGameSounds } from '../../player/stage/game-sounds'
import ShareButton from '../../sharing/ShareButton.vue'
import { canOverrideSilentMode } from '../../sound/chime'
import { useConnection } from '../../stores/connection'
import { useSession } from '../../stores/session'
import ActionButton from '../../ui/ActionButton.vue'
import LanguagePicker from '../../ui/LanguagePicker.vue'
import ModalSheet from '../../ui/ModalSheet.vue'
import ButtonGrid from '../controls/ButtonGrid.vue'
import ControlStack from '../controls/ControlStack.vue'
import SwitchRow from '../controls/SwitchRow.vue'
import RulesTicket from '../house/RulesTicket.vue'
import HostMenu from './HostMenu.vue'
import LauncherButton from './LauncherButton.vue'
import { openSheet } from './sheet'

defineProps<{ room: RoomView }>()
const emit = defineEmits<{ close: [] }>()

const session = useSession()
const { send } = useConnection()
const sounds = useGameSounds()

const isSeated = computed(() => !!session.game && !!session.room?.seats.some(({ id }) => id === session.me?.id))
const playing = computed(() => session.running && isSeated.value)

const dealMeIn = (on: boolean) => send({ type: 'join', name: session.me?.name ?? '', watch: !on })
const leave = () => (playing.value ? openSheet('leave') : send({ type: 'leave' }))
</script>

<template>
  <ModalSheet :title="t('room.menu.title')" @close="emit('close')">
    <ControlStack>
      <HostMenu v-if="session.isHost && session.game" :room />
      <ButtonGrid>
        <ActionButton tone="paper" icon="hint" small @click="openSheet('how-to-play')">
          {{ t('room.menu.howToPlay') }}
        </ActionButton>
        <ActionButton tone="paper" icon="book" small @click="openSheet('reference')">
          {{ t('room.menu.reference') }}
        </ActionButton>
      </ButtonGrid>
      <RulesTicket v-if="!room.guide" :room />
      <LanguagePicker />
      <SwitchRow :label="t('room.menu.tips')" :on="showTips" @switch="showTips = $event" />
      <SwitchRow :label="t('player.sounds')" :on="sounds" @switch="sounds = $event" />
      <SwitchRow :label="t('room.menu.chime')" :on="chimeWhenAsked" @switch="chimeWhenAsked = $event" />
      <SwitchRow
        v-if="chimeWhenAsked && canOverrideSilentMode"
        :label="t('room.menu.chimeSilenced')"
        :help="t('room.menu.chimeSilencedHelp')"
        :on="chimeWhenSilenced"
        @switch="chimeWhenSilenced = $event"
      />
      <SwitchRow
        v-if="session.me && !isSeated"
        :label="t('room.menu.dealMeIn')"
        :on="!session.me.watchOnly"
        @switch="dealMeIn"
      />
      <ButtonGrid>
        <ActionButton
          v-if="session.running && !playing && !session.evening.insider"
          tone="plum"
          icon="seat"
          small
          @click="openSheet('claim')"
        >
          {{ t('room.claim.title') }}
        </ActionButton>
        <ActionButton tone="plum" icon="edit" small @click="openSheet('rename')">
          {{ t(session.me ? 'room.menu.rename' : 'room.name.join') }}
        </ActionButton>
        <ActionButton v-if="session.me" tone="plum" icon="user" small @click="openSheet('face')">
          {{ t('face.change') }}
        </ActionButton>
        <ShareButton v-if="!room.guide" />
        <ActionButton v-if="room.joinUrl" tone="plum" icon="qr" small @click="openSheet('invite')">
          {{ t('room.lobby.tabs.invite') }}
        </ActionButton>
        <ActionButton tone="plum" icon="info" small @click="openSheet('credits')">
          {{ t('room.menu.credits') }}
        </ActionButton>
        <ActionButton v-if="session.me" tone="plum" icon="exit" small @click="leave">
          {{ t('room.menu.leave') }}
        </ActionButton>
        <LauncherButton />
      </ButtonGrid>
    </ControlStack>
  </ModalSheet>
</template>
