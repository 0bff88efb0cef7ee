<script setup lang="ts">
import { usePlay } from '../play'
import ActionRows from './ActionRows.vue'

const play = usePlay()
</script>

<template>
  <ActionRows :actions="play.draft?.ways ?? []" />
</template>
