<script setup lang="ts">
import { t } from '../../i18n'
import { lazy } from '../../room/lazy'
import PaperTicket from '../../ui/PaperTicket.vue'
import UiIcon from '../../ui/UiIcon.vue'
import FitBlock from '../FitBlock.vue'

defineProps<{ eliminated: boolean }>()

const OnlookerTools = lazy(() => import('../../evening/phone/OnlookerTools.vue'))
</script>

<template>
  <section class="onlooker">
    <OnlookerTools>
      <PaperTicket tone="plum" class="ticket">
        <UiIcon :name="eliminated ? 'skull' : 'eye'" class="icon" />
        <FitBlock class="words">
          <h2 class="poster">{{ t(eliminated ? 'player.out.title' : 'player.watching.title') }}</h2>
          <p>{{ t(eliminated ? 'player.out.detail' : 'player.watching.detail') }}</p>
        </FitBlock>
      </PaperTicket>
    </OnlookerTools>
  </section>
</template>

<style scoped>
.onlooker {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 0.4em;
  padding: 0.5em 6px;
}

.ticket {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 0.7em;
  min-width: 0;
  padding: 0.3em 0.9em;
}

.icon {
  flex: none;
  color: var(--gold);
  font-size: 2.2em;
}

.words {
  flex: 1;
}

h2 {
  font-size: 1.25em;
}

p {
  color: var(--soft);
}
</style>
