/** A Fontsource package, and the one weight of it that is used. */
export interface Source {
  name: string
  weight: number
}

export interface Typeface {
  family: string
  latin: Source
  /** None of the Latin fonts has Cyrillic, so a font of a like build stands in. */
  cyrillic: Source
  lacks?: string
  /** Whether it needs the letters of `accented.ts`. */
  borrowsAccents?: boolean
}

/**
 * One weight a face: no browser fakes a bold for a face that is declared for every weight. A font that is cut down
 * counts as modified under the Open Font License, and may not keep a reserved name.
 */
export const TYPEFACES: Record<'poster' | 'slab' | 'text', Typeface> = {
  poster: {
    family: 'Sundown Poster',
    latin: { name: 'rye', weight: 400 },
    cyrillic: { name: 'yeseva-one', weight: 400 },
    lacks: 'vietnamese',
    borrowsAccents: true,
  },
  slab: {
    family: 'Sundown Slab',
    latin: { name: 'alfa-slab-one', weight: 400 },
    cyrillic: { name: 'bitter', weight: 900 },
  },
  text: {
    family: 'Sundown Text',
    latin: { name: 'barlow-semi-condensed', weight: 600 },
    cyrillic: { name: 'roboto-condensed', weight: 500 },
  },
}

export const FONT_PACKAGES = Object.values(TYPEFACES).flatMap(({ latin, cyrillic }) => [latin.name, cyrillic.name])

export const fontFile = ({ name, weight }: Source, from: string, format: 'woff' | 'woff2'): string =>
  `node_modules/@fontsource/${name}/files/${name}-${from}-${weight}-normal.${format}`

/**
 * A browser fetches a range when a text first needs it, and of two that hold a letter tries the later. So the narrow
 * ranges, which are all that the languages need, follow the wide ones. `from` is the Fontsource file that has the letters.
 */
export const RANGES = [
  {
    name: 'rare',
    from: 'latin',
    codes: [
      '23-26 2A 3C-3E 40 5B-60 7B-7E A2-AA AC-B6 B8-BA BC-BE C6 D0 D8 DE E6 F0 F7-F8 FE 131 152-153 2BB-2BC 2C6 2DA 2DC',
      '2000-2012 2015-2017 201A-201B 201F-2025 2030-205F 20AC 2122',
    ].join(' '),
  },
  { name: 'extended', from: 'latin-ext', codes: '100-130 132-151 154-19F 1A2-1AE 1B1-24F 1E00-1E9F 1EFA-1EFF' },
  { name: 'vietnamese', from: 'vietnamese', codes: '1A0-1A1 1AF-1B0 1EA0-1EF9' },
  { name: 'cyrillic', from: 'cyrillic', codes: '404 406-407 40E 454 456-457 45E 490-491 2116' },
  {
    name: 'common',
    from: 'latin',
    codes: [
      '20-22 27-29 2B-3B 3F 41-5A 61-7A A0-A1 AB B7 BB BF-C5 C7-CF D1-D7 D9-DD DF-E5 E7-EF F1-F6 F9-FD FF',
      '2013-2014 2018-2019 201C-201E 2026 2212',
    ].join(' '),
  },
  {
    name: 'central',
    from: 'latin-ext',
    codes: '10C-10F 11A-11B 147-148 150-151 158-159 160-161 164-165 16E-171 17D-17E',
  },
  { name: 'western', from: 'latin', codes: 'AD B0 BA 152-153' },
  { name: 'russian', from: 'cyrillic', codes: '401 410-44F 451' },
]
