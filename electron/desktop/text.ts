import type { Language } from '@shared/protocol'
import en from '../../renderer/i18n/en/desktop'
import it from '../../renderer/i18n/it/desktop'
import zhHans from '../../renderer/i18n/zh-Hans/desktop'
import zhHant from '../../renderer/i18n/zh-Hant/desktop'

export type NativeText = typeof en.native

/** The words of menus and dialogs. They are kept with the launcher's, so that one check covers every translation. */
export const nativeText = (language: Language): NativeText =>
  ({ en, it, 'zh-Hans': zhHans, 'zh-Hant': zhHant })[language].native
