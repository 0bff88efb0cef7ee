import { defineAsyncComponent, h, type AsyncComponentLoader, type Component } from 'vue'
import { loadSetText } from '../i18n'
import { loadEverySet } from '../load-sets'

const loadingComponent = () => h('div', { 'aria-busy': true })
loadingComponent.inheritAttrs = false

/** A component that is downloaded when it is first shown. */
export const lazy = <Loaded extends Component>(loader: AsyncComponentLoader<Loaded>) =>
  defineAsyncComponent({ loader, loadingComponent, delay: 0 })

/** For one that can show a card from any set, and so waits for them all. */
export const lazyWithEverySet = <Loaded extends Component>(loader: AsyncComponentLoader<Loaded>) =>
  lazy<Loaded>(async () => (await Promise.all([loader(), loadEverySet()]))[0])

/** Adds to a loader the namespace of text that is downloaded only for its component. */
export const withText =
  <Loaded>(namespace: 'coach' | 'season', loader: () => Promise<Loaded>) =>
  async () =>
    (await Promise.all([loader(), loadSetText(namespace)]))[0]
