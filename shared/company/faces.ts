/** The faces that a guest can choose from. None is a character's or a bot's. */
// prettier-ignore
export const FACES = [
  'rancher', 'banker', 'singer', 'drover', 'marshal', 'dancer', 'dandy', 'wrangler', 'teacher', 'farmhand',
  'smith', 'printer', 'trapper', 'duchess', 'barber', 'rider', 'miner', 'fiddler', 'scout', 'cook',
] as const
export type GuestFace = (typeof FACES)[number]

export const isGuestFace = (face: unknown): face is GuestFace => FACES.some((each) => each === face)

/** A face that the others have is taken, unless they have every one. */
export function freeFaces(others: readonly { face?: string }[]): readonly GuestFace[] {
  const free = FACES.filter((face) => others.every((other) => other.face !== face))
  return free.length > 0 ? free : FACES
}
