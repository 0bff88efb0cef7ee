/** Each language under its own name, which is never translated. */
export const LANGUAGES = {
  en: 'English',
  'zh-Hant': '繁體中文',
  'zh-Hans': '简体中文',
  it: 'Italiano',
  es: 'Español',
  fr: 'Français',
  de: 'Deutsch',
  cs: 'Čeština',
  hu: 'Magyar',
  ru: 'Русский',
} as const
export type Language = keyof typeof LANGUAGES

function languageOf(tag: string): Language | undefined {
  const [language, ...rest] = tag.toLowerCase().split(/[-_]/)
  if (language !== 'zh' && language !== 'yue')
    return (Object.keys(LANGUAGES) as Language[]).find((known) => known.split('-')[0] === language)
  if (rest.includes('hans')) return 'zh-Hans'
  return language === 'yue' || rest.some((part) => ['hant', 'tw', 'hk', 'mo'].includes(part)) ? 'zh-Hant' : 'zh-Hans'
}

/** The first of a device's preferred languages that Sundown speaks. */
export const bestLanguage = (tags: readonly string[]): Language => tags.map(languageOf).find(Boolean) ?? 'en'
