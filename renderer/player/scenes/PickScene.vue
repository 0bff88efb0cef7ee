<script setup lang="ts">
import { modeFacts } from '@shared/sets/facts'
import { computed } from 'vue'
import { t } from '../../i18n'
import { useSession } from '../../stores/session'
import ActionButton from '../../ui/ActionButton.vue'
import { characterName } from '../../ui/names'
import FitBlock from '../FitBlock.vue'
import { CARD_KEYS } from '../keyboard'
import NoteLine from '../notes/NoteLine.vue'
import { useTip } from '../notes/tips'
import { usePlay } from '../play'
import CharacterTicket from './CharacterTicket.vue'

const session = useSession()
const play = usePlay()
const tip = useTip()

const characters = computed(() => play.prompt?.actions.flatMap(({ character }) => character ?? []) ?? [])
const chosen = computed(() => play.subject?.character)

const extraLife = computed(() => {
  const { me, mode = '', house } = session.view ?? {}
  if (!me) return 0
  return Number(me.role !== undefined && me.role === modeFacts(mode)?.extraLife) + (house?.lives?.[me.seat] ?? 0)
})

const done = computed(() => play.players.length - (session.view?.waiting.length ?? 0))
</script>

<template>
  <div class="pick-scene">
    <div class="tickets" :class="{ three: characters.length > 2 }">
      <CharacterTicket
        v-for="(character, index) in characters"
        :key="character"
        :character
        :extra-life
        :compact="characters.length > 2"
        :selected="character === chosen"
        :hinted="session.hint?.move.character === character"
        :shortcut="CARD_KEYS[index]"
        :data-card="character"
        data-tap="card"
        @click="play.touch({ character })"
      />
    </div>
    <div class="foot">
      <ActionButton
        v-if="chosen"
        class="ride"
        summoned
        aria-keyshortcuts="Enter"
        data-tap="confirm"
        @click="play.confirm"
      >
        {{ t('player.pick.ride', { character: characterName(chosen) }) }}
      </ActionButton>
      <NoteLine v-else-if="session.hint || tip" />
      <div v-else class="status">
        <FitBlock class="words">
          <b>{{ t('player.ask.character') }}</b>
          {{
            play.question?.characters
              ? t('two.pick')
              : t('player.pick.progress', { done, players: play.players.length })
          }}
        </FitBlock>
      </div>
    </div>
  </div>
</template>

<style scoped>
.pick-scene {
  display: grid;
  grid-template: minmax(0, 1fr) 3.6em / minmax(0, 32em);
  justify-content: center;
  gap: 0.9em;
  padding: 0.7em 0.7em 0.6em;
}

.tickets {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  grid-template-rows: minmax(0, 25em);
  align-content: center;
  gap: 0.8em;
}

.tickets > :nth-child(odd) {
  transform: rotate(-1.2deg);
}

.tickets > :nth-child(even) {
  transform: rotate(1.2deg);
}

/* Three or four lie one below the other, or side by side where the screen is wide. */
.three {
  grid-auto-flow: row;
  grid-template-rows: none;
  grid-auto-rows: minmax(0, 10em);
  gap: 0.55em;
}

.sideways .three {
  grid-auto-flow: column;
  grid-template-rows: minmax(0, 25em);
}

.tickets.three > * {
  transform: none;
}

.foot {
  display: grid;
}

.status {
  display: flex;
  align-items: center;
  gap: 0.6em;
  padding: 0 0.7em;
  border-radius: 10px;
  background: var(--ink);
  color: var(--haze);
  text-align: center;
}

.words {
  flex: 1;
}

b {
  display: block;
  color: var(--paper);
}

.sideways .pick-scene {
  grid-template: minmax(0, 1fr) var(--tap-min) / minmax(0, 46em);
  gap: 0.6em;
  padding-block: 0.3em 0.4em;
}

.ride {
  min-height: 0;
  font-size: 1.15em;
}
</style>
