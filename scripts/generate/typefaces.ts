/**
 * One weight a face: no browser fakes a bold for a face that is declared for every weight. A font that is cut down
 * counts as modified under the Open Font License, and may not keep a reserved name.
 */
export const TYPEFACES = [
  { family: 'Sundown Poster', source: 'rye', weight: 400, lacks: 'vietnamese' },
  { family: 'Sundown Slab', source: 'alfa-slab-one', weight: 400 },
  { family: 'Sundown Text', source: 'barlow-semi-condensed', weight: 600 },
]

/** A browser fetches a range when a text first needs it. `from` is the Fontsource file that has its letters. */
export const RANGES = [
  { name: 'common', from: 'latin', codes: '20-7E A0 B7 C0-FF 2013-2014 2018-2019 201C-201D 2026 2212' },
  {
    name: 'rare',
    from: 'latin',
    codes: 'A1-B6 B8-BF 131 152-153 2BB-2BC 2C6 2DA 2DC 2000-2012 2015-2017 201A-201B 201E-2025 2030-205F 20AC 2122',
  },
  { name: 'extended', from: 'latin-ext', codes: '100-130 132-151 154-19F 1A2-1AE 1B1-24F 1E00-1E9F 1EFA-1EFF' },
  { name: 'vietnamese', from: 'vietnamese', codes: '1A0-1A1 1AF-1B0 1EA0-1EF9' },
]
