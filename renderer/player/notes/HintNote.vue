<script setup lang="ts">
import type { Hint } from '@shared/engine/public'
import { hintText } from '../../hint/hint-text'
import { useSession } from '../../stores/session'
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
