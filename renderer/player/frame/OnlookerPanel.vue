<script setup lang="ts">
import { t } from '../../i18n'
import { lazy } from '../../room/lazy'
import { useSession } from '../../stores/session'
import UiIcon from '../../ui/UiIcon.vue'
import FitBlock from '../FitBlock.vue'
import { outText } from '../standing'

defineProps<{ eliminated: boolean }>()

const session = useSession()

const OnlookerTools = lazy(() => import('../../evening/phone/OnlookerTools.vue'))
</script>

<template>
  <section class="onlooker">
    <OnlookerTools>
      <div class="status">
        <UiIcon :name="eliminated ? 'skull' : 'eye'" class="icon" />
        <FitBlock class="words">
          <h2 class="slab">{{ eliminated && session.view ? outText(session.view) : t('player.watching.title') }}</h2>
        </FitBlock>
      </div>
    </OnlookerTools>
  </section>
</template>

<style scoped>
.onlooker {
  display: flex;
  justify-content: center;
  padding: 0.3em 8px 0.45em;
  background: var(--night);
}

.status {
  display: flex;
  flex: 1 1 0;
  gap: 0.35em;
  min-width: 0;
  height: var(--tap-min);
}

.icon {
  flex: none;
  align-self: center;
  color: var(--gold);
  font-size: 1.6em;
}

.words {
  flex: 1;
}

h2 {
  font-size: 1.05em;
  line-height: 1.1;
}

@media (max-width: 350px), (max-width: 640px) and (orientation: landscape) {
  .icon {
    display: none;
  }
}
</style>
