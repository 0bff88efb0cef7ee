import NATIVE_TEXT from '@generated/native-text'
import type { Language } from '@shared/protocol'

export type NativeText = typeof NATIVE_TEXT.en

/** The words of menus and dialogs, from each language's `desktop.json`. */
export const nativeText = (language: Language): NativeText => NATIVE_TEXT[language]
