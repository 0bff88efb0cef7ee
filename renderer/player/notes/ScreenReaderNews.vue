<script setup lang="ts">
import { computed } from 'vue'
import { useSession } from '../../stores/session'
import { questionText } from '../../story'
import SpokenLog from '../../story/SpokenLog.vue'
import { usePlay } from '../play'

const session = useSession()
const play = usePlay()

const question = computed(() => (session.view && play.asked ? questionText(session.view, play.telling) : ''))
</script>

<template>
  <div class="visually-hidden">
    <SpokenLog :telling="() => play.telling" />
    <p aria-live="polite">{{ question }}</p>
  </div>
</template>
