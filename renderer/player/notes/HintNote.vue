<script setup lang="ts">
import type { Hint } from '@shared/engine/public'
import { useSession } from '../../stores/session'
import { hintText } from '../../story/hint-text'
import UiIcon from '../../ui/UiIcon.vue'

defineProps<{ hint: Hint }>()

const session = useSession()
</script>

<template>
  <p class="hint-note" role="status"><UiIcon name="hint" /> {{ hintText(hint.reason, session.nameOf) }}</p>
</template>

<style scoped>
.hint-note {
  color: #8fe0d6;
}
</style>
