<template>
  <main>
    <slot name="menu" />
    <slot name="after-game" />
  </main>
</template>
