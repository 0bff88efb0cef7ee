<script setup lang="ts">
import { useMutationObserver } from '@vueuse/core'
import { shallowRef } from 'vue'

// An open dialog covers everything else, whatever its z-index, so the content moves into it.
const topmost = () => [...document.querySelectorAll('dialog[open]')].pop() ?? document.body
const place = shallowRef(topmost())
useMutationObserver(document.body, () => (place.value = topmost()), {
  subtree: true,
  childList: true,
  attributeFilter: ['open'],
})
</script>

<template>
  <Teleport :to="place"><slot /></Teleport>
</template>
