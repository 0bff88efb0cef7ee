import { createSharedComposable, useMediaQuery } from '@vueuse/core'
import { computed } from 'vue'

export type Layout = 'upright' | 'sideways' | 'laptop'

export const useLayout = createSharedComposable(() => {
  const roomy = useMediaQuery('(min-width: 960px) and (min-height: 580px)')
  const wide = useMediaQuery('(min-aspect-ratio: 5/4) and (min-width: 540px)')
  return computed<Layout>(() => (roomy.value ? 'laptop' : wide.value ? 'sideways' : 'upright'))
})
