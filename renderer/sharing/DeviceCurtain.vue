<script setup lang="ts">
import type { PersonId } from '@shared/protocol'
import { computed, watch } from 'vue'
import { t } from '../i18n'
import { chimeWhenAsked } from '../player/preferences'
import { chime } from '../sound/chime'
import { useConnection } from '../stores/connection'
import { useSession } from '../stores/session'
import { listOf } from '../story'
import { isolate } from '../story/isolate'
import ActionButton from '../ui/ActionButton.vue'
import FitText from '../ui/FitText.vue'
import { vGuard } from '../ui/guard'
import PortraitMedal from '../ui/PortraitMedal.vue'
import { useDevice, withCompanions } from './device'

const session = useSession()
const device = useDevice()
const { send } = useConnection()

const isWindow = computed(() => session.view?.question?.timed === true)
/** The one to whom the device should go. */
const next = computed(() => (!device.isShared ? device.people[0] : isWindow.value ? undefined : device.asked[0]))
const others = computed(() => device.people.filter((person) => person !== next.value))

const title = computed(() => {
  const { room, me } = session
  if (device.isElsewhere) {
    const friends = room && me ? withCompanions(room, me).filter(({ id }) => id !== me.id) : []
    const names = listOf(friends.map(({ name }) => isolate(name)))
    return friends.length ? t('share.elsewhereWith', { names }) : t('share.elsewhere')
  }
  if (!device.isShared) return t(device.asked.length && !isWindow.value ? 'share.hiddenAsked' : 'share.hidden')
  if (next.value) return t('share.pass', { name: isolate(next.value.name) })
  return t(isWindow.value && device.asked.length ? 'share.window' : 'share.idle')
})

const characterOf = (person: PersonId) =>
  session.view?.players[session.room?.seats.findIndex(({ id }) => id === person) ?? -1]?.character

watch(
  () => !isWindow.value && device.asked[0]?.id,
  (called) => called && chimeWhenAsked.value && chime(),
  { immediate: true },
)
</script>

<template>
  <!-- The finger that made the last move must not open the next person's hand. -->
  <section v-guard="title" class="curtain" :class="{ calling: device.asked.length }" data-curtain>
    <div class="call">
      <h2 class="poster" :class="{ long: title.length > 22 }" role="status">{{ title }}</h2>
      <ActionButton v-if="device.isElsewhere" icon="phone" @click="send({ type: 'back' })">
        {{ t('share.playHere') }}
      </ActionButton>
      <ActionButton v-else-if="next" icon="eye" aria-keyshortcuts="P" @click="device.show(next.id)">
        {{ device.isShared ? t('share.iAm', { name: isolate(next.name) }) : t('share.show') }}
      </ActionButton>
    </div>
    <div v-if="others.length" class="others" role="group" :aria-label="t('share.look')">
      <button
        v-for="person in others"
        :key="person.id"
        type="button"
        :class="{ asked: isWindow && device.asked.includes(person) }"
        :aria-label="t('share.iAm', { name: person.name })"
        @click="device.show(person.id)"
      >
        <PortraitMedal class="medal" :character="characterOf(person.id)" :stand-in="person.id" tight />
        <FitText class="name" :text="person.name" :min="1" />
      </button>
    </div>
  </section>
</template>

<style scoped>
.curtain {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  place-items: center;
  gap: 0.5em 1em;
  margin-top: 0.3em;
  padding: 0.9em 4px 0.6em;
  border-top: 3px solid var(--gold);
  background:
    radial-gradient(1.5em 0.7em at 50% 0, var(--ink) 95%, transparent) 0 0 / 3em 0.7em repeat-x,
    repeating-linear-gradient(90deg, var(--wine) 0 1.1em, #0003 1.1em 1.5em) var(--wine);
  box-shadow: 0 var(--safe-bottom) 0 var(--wine);
  text-align: center;
}

.call {
  display: grid;
  gap: 0.3em;
  width: min(100% - 8px, 26em);
  overflow-wrap: anywhere;
}

h2 {
  color: var(--cream);
  font-size: 1.4em;
  line-height: 1.15;
  text-shadow: 0 0.08em 0 var(--ink);
}

.calling h2 {
  color: var(--gold);
  font-size: 1.9em;
}

.curtain .long {
  font-size: 1.2em;
}

.others {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  width: 100%;
}

.others button {
  display: grid;
  flex: 1 0 var(--tap-min);
  grid-template-columns: minmax(0, 1fr);
  justify-items: center;
  min-width: 0;
  max-width: 7.5em;
  padding: 3px 2px 1px;
  border-radius: 9px;
  background: var(--ink);
  box-shadow: inset 0 0 0 1px var(--wine);
  color: var(--paper);
}

.others .asked {
  background: var(--gold);
  color: var(--ink);
}

.medal {
  width: 2.1em;
}

.name {
  width: 100%;
  font-size: max(0.8em, 13px);
}

.sideways .curtain,
.laptop .curtain {
  grid-auto-columns: minmax(0, 1.3fr);
  grid-auto-flow: column;
}

.sideways .curtain {
  column-gap: 0;
  padding-block: 0.7em 0.4em;
}

.sideways .curtain h2 {
  font-size: 1em;
}

.sideways .call > button {
  min-height: var(--tap-min);
  padding-inline: 0.4em;
  font-size: 0.95em;
}

.laptop .curtain {
  height: 100%;
  margin: 0;
  padding-inline: 1em;
}

.laptop .medal {
  width: 3em;
}
</style>
