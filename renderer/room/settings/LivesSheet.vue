<script setup lang="ts">
import type { PersonId, RoomView } from '@shared/protocol'
import { computed } from 'vue'
import { t } from '../../i18n'
import ModalSheet from '../../ui/ModalSheet.vue'
import ChoiceRow from '../controls/ChoiceRow.vue'
import ControlStack from '../controls/ControlStack.vue'
import { everyone } from '../people/next-game'
import { useSettings } from './use-settings'

const { room } = defineProps<{ room: RoomView }>()

const { settings, changeHouse } = useSettings(() => room)

const changeOf = (id: PersonId) => settings.value.house.lives?.find(({ person }) => person === id)?.change ?? 0
const people = computed(() => everyone(room).filter(({ id, left, watchOnly }) => !left && (!watchOnly || changeOf(id))))
const choices = computed(() => [
  { value: -1 as const, label: t('house.lives.less') },
  { value: 0 as const, label: t('house.lives.usual') },
  { value: 1 as const, label: t('house.lives.more') },
])

function choose(person: PersonId, change: -1 | 0 | 1): void {
  const others = settings.value.house.lives?.filter((other) => other.person !== person) ?? []
  void changeHouse({ lives: change === 0 ? others : [...others, { person, change }] })
}
</script>

<template>
  <ModalSheet :title="t('house.lives.title')">
    <ControlStack>
      <p>{{ t(people.length > 0 ? 'house.lives.help' : 'room.lobby.empty') }}</p>
      <ChoiceRow
        v-for="{ id, name } in people"
        :key="id"
        :label="name"
        :choices
        :value="changeOf(id)"
        @choose="choose(id, $event)"
      />
    </ControlStack>
  </ModalSheet>
</template>
