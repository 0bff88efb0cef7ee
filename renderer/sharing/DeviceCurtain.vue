<script setup lang="ts">
import { computed, watch } from 'vue'
import { t } from '../i18n'
import { chimeWhenAsked } from '../player/preferences'
import PersonName from '../room/people/PersonName.vue'
import { chime } from '../sound/chime'
import { useConnection } from '../stores/connection'
import { useSession } from '../stores/session'
import { listOf } from '../story'
import { isolate } from '../story/isolate'
import ActionButton from '../ui/ActionButton.vue'
import { vGuard } from '../ui/guard'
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

watch(
  () => !isWindow.value && device.asked[0]?.id,
  (called) => called && chimeWhenAsked.value && chime(),
  { immediate: true },
)
</script>

<template>
  <section class="curtain" :class="{ calling: device.asked.length }" data-curtain>
    <h2 class="poster" :class="{ long: title.length > 24 }" role="status">{{ title }}</h2>
    <!-- The finger that made the last move must not open the next person's hand. -->
    <div v-guard="title" class="people">
      <ActionButton v-if="device.isElsewhere" icon="phone" @click="send({ type: 'back' })">
        {{ t('share.playHere') }}
      </ActionButton>
      <ActionButton v-else-if="next" class="next" icon="eye" aria-keyshortcuts="P" @click="device.show(next.id)">
        {{ device.isShared ? t('share.iAm', { name: isolate(next.name) }) : t('share.show') }}
      </ActionButton>
      <div v-if="others.length" class="others" role="group" :aria-label="t('share.look')">
        <ActionButton
          v-for="person in others"
          :key="person.id"
          :tone="isWindow && device.asked.includes(person) ? 'gold' : 'plum'"
          small
          :label="t('share.iAm', { name: person.name })"
          @click="device.show(person.id)"
        >
          <PersonName :name="person.name" />
        </ActionButton>
      </div>
    </div>
  </section>
</template>

<style scoped>
.curtain {
  position: relative;
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 0.35em 1.2em;
  min-height: min(10em, 24vh);
  margin-top: 0.3em;
  padding: 1.1em 8px 0.6em;
  border-top: 3px solid var(--gold);
  background:
    radial-gradient(1.5em 0.8em at 50% 0, var(--ink) 95%, transparent) 0 0 / 3em 0.8em repeat-x,
    repeating-linear-gradient(90deg, var(--wine) 0 1.1em, #0003 1.1em 1.5em) var(--wine);
  box-shadow: 0 var(--safe-bottom) 0 var(--wine);
  text-align: center;
}

h2 {
  flex: 0 1 auto;
  min-width: 0;
  color: var(--cream);
  font-size: 1.35em;
  line-height: 1.15;
  text-shadow: 0 0.08em 0 var(--ink);
  overflow-wrap: anywhere;
}

.calling h2 {
  color: var(--gold);
  font-size: 1.9em;
}

.curtain .long {
  font-size: 1.15em;
}

.people {
  display: grid;
  flex: 0 1 24em;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
}

.next {
  font-size: 1.1em;
  overflow-wrap: anywhere;
}

.others {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 6px 4px;
  font-size: 0.9em;
}

.others > * {
  max-width: 7.5em;
  padding-inline: 0.45em;
}

.sideways .curtain {
  flex-wrap: nowrap;
  padding-block: 0.8em 0.4em;
}

.sideways h2 {
  max-width: 30%;
  font-size: 1.15em;
}

.sideways .people {
  flex: 0 1 auto;
  grid-template-columns: auto auto;
  align-items: center;
}
</style>
