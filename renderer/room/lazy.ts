import { defineAsyncComponent, h, type AsyncComponentLoader, type Component } from 'vue'
import { loadSetText } from '../i18n'
import { loadEverySet } from '../load-sets'

const loadingComponent = () => h('div', { 'aria-busy': true })
loadingComponent.inheritAttrs = false

/** A component that is downloaded when it is first shown, and that may come before a phone's first hand. */
export const lazyEarly = <Loaded extends Component>(loader: AsyncComponentLoader<Loaded>) =>
  defineAsyncComponent({ loader, loadingComponent, delay: 0 })

/** Any other brings along the text that a first hand does without. */
export const lazy = <Loaded extends Component>(loader: AsyncComponentLoader<Loaded>) =>
  lazyEarly<Loaded>(withText('later', loader))

/** For one that can show a card from any set, and so waits for them all. */
export const lazyWithEverySet = <Loaded extends Component>(loader: AsyncComponentLoader<Loaded>) =>
  lazy<Loaded>(async () => (await Promise.all([loader(), loadEverySet()]))[0])

/** Adds to a loader the part of the text that its component needs. */
export const withText =
  <Loaded>(part: 'later' | 'coach' | 'season', loader: () => Promise<Loaded>) =>
  async () =>
    (await Promise.all([loader(), loadSetText(part)]))[0]
