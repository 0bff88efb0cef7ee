<script setup lang="ts">
import type { RoomView } from '@shared/protocol'
import { namedSheriff } from '@shared/protocol/house-rules'
import { computed } from 'vue'
import { t } from '../../i18n'
import { isolate } from '../../story/isolate'
import ChoiceRow from '../controls/ChoiceRow.vue'
import { nextPlayers, personById } from '../people/next-game'
import { useSettings } from './use-settings'

const { room } = defineProps<{ room: RoomView }>()

const WAYS = ['lot', 'rotation', 'named'] as const
type Way = (typeof WAYS)[number]

const { settings, changeHouse } = useSettings(() => room)

const players = computed(() => nextPlayers(room))
const named = computed(() => personById(room, namedSheriff(settings.value.house)))
const way = computed((): Way => (named.value ? 'named' : settings.value.house.sheriff ? 'rotation' : 'lot'))
const ways = computed(() => WAYS.filter((each) => each !== 'named' || named.value || players.value.length > 0))
const help = computed(() =>
  named.value && !players.value.includes(named.value)
    ? t('house.sheriff.benched', { name: isolate(named.value.name) })
    : t(`house.sheriff.${way.value}.meaning`),
)

function choose(chosen: Way): void {
  const person = (named.value ?? players.value[0])?.id
  const sheriffs = { lot: undefined, rotation: 'rotation', named: person === undefined ? person : { person } } as const
  void changeHouse({ sheriff: sheriffs[chosen] })
}
</script>

<template>
  <ChoiceRow
    :label="t('house.sheriff.title')"
    :help
    :choices="ways.map((value) => ({ value, label: t(`house.sheriff.${value}.name`) }))"
    :value="way"
    @choose="choose"
  />
  <ChoiceRow
    v-if="named && players.length > 0"
    :label="t('house.sheriff.who')"
    :choices="players.map(({ id, name }) => ({ value: id, label: name }))"
    :value="named.id"
    paired
    @choose="changeHouse({ sheriff: { person: $event } })"
  />
</template>
