<script setup lang="ts">
import { computed } from 'vue'
import { vGuard } from '../../ui/guard'
import { useLayout } from '../layout'
import NoteLine from '../notes/NoteLine.vue'
import { useTip } from '../notes/tips'
import { usePlay } from '../play'
import CardPiles from './CardPiles.vue'
import DraftBar from './DraftBar.vue'
import DrawChoices from './DrawChoices.vue'

const play = usePlay()
const layout = useLayout()
const tip = useTip()

const piles = computed(() => play.prompt?.actions.filter(({ pile, blocked }) => pile && !blocked) ?? [])
</script>

<template>
  <div class="dock">
    <DrawChoices v-if="piles.length && !play.canCancel" v-guard="play.occasion" class="main" :piles />
    <DraftBar v-else-if="play.draft" class="main" :draft="play.draft" />
    <template v-else>
      <CardPiles v-if="layout !== 'laptop' && !tip" />
      <NoteLine v-guard="play.occasion" class="main" />
    </template>
  </div>
</template>

<style scoped>
.dock {
  display: flex;
  justify-content: center;
  gap: 0.4em;
  padding: 0 6px;
}

.main {
  flex: 1;
  min-width: 0;
  max-width: 42em;
}
</style>
