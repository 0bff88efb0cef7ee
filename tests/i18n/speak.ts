import { i18n } from '../../renderer/i18n'

/** Switches the screens' language without a page. */
export async function speak(language) {
  i18n.global.setLocaleMessage(language, (await import(`../../renderer/i18n/${language}/index.ts`)).default)
  i18n.global.locale.value = language
}
