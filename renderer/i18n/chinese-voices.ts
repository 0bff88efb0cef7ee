// Chinese verbs do not change with the person, so a sentence about the reader only swaps a name for 你.

const asYou = (text: string, slot: 'name' | 'other') => text.replace(new RegExp(` ?\\{${slot}\\} ?`, 'g'), '你')

export const aboutOne = (they: string) => ({ they, you: asYou(they, 'name') })

export const aboutTwo = (they: string) => ({ ...aboutOne(they), toYou: asYou(they, 'other') })
