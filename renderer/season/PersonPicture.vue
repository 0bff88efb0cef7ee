<script setup lang="ts">
import { ROLES } from '@shared/engine/public'
import type { Regular } from '@shared/season'
import { computed, ref } from 'vue'
import { inkOf } from '../evening/role-inks'
import { t } from '../i18n'
import ActionButton from '../ui/ActionButton.vue'
import { characterName, roleName } from '../ui/names'
import PaperTicket from '../ui/PaperTicket.vue'
import PortraitMedal from '../ui/PortraitMedal.vue'
import RoleBadge from '../ui/RoleBadge.vue'
import PersonTag from './PersonTag.vue'
import RatingLines from './RatingLines.vue'
import WinBar from './WinBar.vue'

const { person } = defineProps<{ person: Regular; selectable?: boolean }>()

const showsAll = ref(false)
const characters = computed(() => (showsAll.value ? person.characters : person.characters.slice(0, ROLES.length)))
const mostInRole = computed(() => Math.max(...ROLES.map((role) => person.roles[role].games)))
const reads = computed(() => person.reads)
</script>

<template>
  <div class="person">
    <PaperTicket class="head" tone="gold">
      <PersonTag class="who" :name="person.name" :face="person.face" :character="person.characters[0]?.character">
        {{ t('season.record', { wins: person.wins, games: person.games }) }}
      </PersonTag>
      <p class="rating">
        <b class="slab">{{ person.rating }}</b> {{ t('season.rating') }}
      </p>
    </PaperTicket>
    <PaperTicket as="section">
      <h3 class="poster">{{ t('season.byRole') }}</h3>
      <ul>
        <WinBar
          v-for="role in ROLES"
          :key="role"
          :label="roleName(role)"
          :tally="person.roles[role]"
          :most="mostInRole"
          :ink="inkOf(role)"
        >
          <RoleBadge :role decorative />
        </WinBar>
      </ul>
    </PaperTicket>
    <PaperTicket as="section">
      <h3 class="poster">{{ t('season.byCharacter') }}</h3>
      <ul>
        <WinBar
          v-for="tally in characters"
          :key="tally.character"
          :label="characterName(tally.character)"
          :tally
          :most="characters[0]?.games ?? 1"
          ink="var(--orange)"
        >
          <PortraitMedal :character="tally.character" tight />
        </WinBar>
      </ul>
      <ActionButton
        v-if="selectable && characters.length < person.characters.length"
        tone="plum"
        small
        harmless
        @click="showsAll = true"
      >
        {{ t('season.allCharacters', { count: person.characters.length }) }}
      </ActionButton>
    </PaperTicket>
    <PaperTicket as="section">
      <h3 class="poster">{{ t('season.overTime') }}</h3>
      <RatingLines class="chart" :people="[person]" :inks="['var(--target)']" labelled />
    </PaperTicket>
    <div class="pair">
      <PaperTicket as="section" tone="target">
        <h3 class="poster">{{ t('season.nemesis.title') }}</h3>
        <PersonTag
          v-if="person.nemesis"
          :name="person.nemesis.name"
          :face="person.nemesis.face"
          :character="person.nemesis.character"
        >
          {{ t('season.nemesis.blows', { kills: person.nemesis.kills, hits: person.nemesis.hits }) }}
        </PersonTag>
        <p v-else>{{ t('season.nemesis.none') }}</p>
      </PaperTicket>
      <PaperTicket as="section" tone="plum">
        <h3 class="poster">{{ t('season.reads.title') }}</h3>
        <PersonTag v-if="reads.best" :name="reads.best.name">
          <template #picture><RoleBadge class="badge" :role="reads.best.role" decorative /></template>
          {{ t('season.reads.best', { role: roleName(reads.best.role), turn: reads.best.turn }) }}
        </PersonTag>
        <p>
          {{ reads.made ? t('season.reads.record', { right: reads.right, made: reads.made }) : t('season.reads.none') }}
        </p>
      </PaperTicket>
    </div>
  </div>
</template>

<style scoped>
.person,
.pair {
  display: flex;
  flex-wrap: wrap;
  align-content: center;
  gap: 0.8em;
}
.head {
  display: flex;
  align-items: center;
  gap: 0.6em;
  width: 100%;
  padding: 0.3em 0.9em;
}
.who {
  flex: 1;
  font-size: 1.3em;
}
.rating {
  display: grid;
  line-height: 1.1;
  text-align: center;
}
.rating b {
  font-size: 1.8em;
}
section {
  display: flex;
  flex: 1 1 15em;
  flex-direction: column;
  gap: 0.4em;
  min-width: 0;
  padding: 0.5em 0.9em 0.7em;
}
.pair {
  flex: 1 1 32em;
  align-content: stretch;
  min-width: 0;
}
h3 {
  font-size: 1.2em;
}
ul {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.4em;
}
.chart {
  flex: 1;
  min-height: 8em;
}
.badge {
  flex: none;
  width: 2.6em;
}
</style>
