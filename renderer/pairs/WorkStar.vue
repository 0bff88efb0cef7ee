<script setup lang="ts">
import { star } from '../art/kit'

/** Marks the character whose ability works. */
const SPARK = star(0, 0, 19, 8, 4)
</script>

<template>
  <svg class="work-star" viewBox="-22 -22 44 44" aria-hidden="true">
    <path :d="SPARK" fill="var(--gold)" stroke="var(--ink)" stroke-width="3.5" stroke-linejoin="round" />
  </svg>
</template>
