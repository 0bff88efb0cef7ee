<script setup lang="ts">
import { computed } from 'vue'
import { STAGE } from './layout'
import { useLayout } from './placing'

const RAYS = 22
const RX = 730

const layout = useLayout()
const ry = computed(() => 352 + (layout.value.height - STAGE.height) / 2)
const inset = (by: number) => ({ rx: RX - by, ry: ry.value - by })
</script>

<template>
  <svg class="top" :viewBox="`-960 ${-260 - ry} ${STAGE.width} ${layout.height}`" aria-hidden="true">
    <clipPath id="table-top"><ellipse v-bind="inset(32)" /></clipPath>
    <ellipse v-bind="inset(0)" cy="26" fill="var(--ink)" />
    <ellipse v-bind="inset(0)" fill="var(--brown)" stroke="var(--ink)" stroke-width="6" />
    <ellipse v-bind="inset(15)" class="studs" />
    <ellipse v-bind="inset(30)" fill="var(--wood)" stroke="var(--ink)" stroke-width="5" />
    <g clip-path="url(#table-top)">
      <g :transform="`translate(0 ${layout.centre.y - 240 - ry})`">
        <path v-for="ray in RAYS" :key="ray" d="M0 0l-64-900h128Z" :transform="`rotate(${(ray * 360) / RAYS})`" />
        <circle r="228" fill="#7d3423" />
        <circle r="244" fill="none" stroke="#7d3423" stroke-width="6" />
      </g>
    </g>
  </svg>
</template>

<style scoped>
.top {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  fill: #632d22;
}
.studs {
  fill: none;
  stroke: var(--sand);
  stroke-width: 5;
  stroke-dasharray: 0 34;
  stroke-linecap: round;
}
</style>
