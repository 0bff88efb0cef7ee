import { defineAsyncComponent, h, type AsyncComponentLoader, type Component } from 'vue'

const loadingComponent = () => h('div', { 'aria-busy': true })
loadingComponent.inheritAttrs = false

/** A component that is downloaded when it is first shown. */
export const lazy = <Loaded extends Component>(loader: AsyncComponentLoader<Loaded>) =>
  defineAsyncComponent({ loader, loadingComponent, delay: 0 })
