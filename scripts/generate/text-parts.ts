// Which part of a language holds a message. A phone downloads `app` and its table's sets to reach its first hand.

/** Most phones never need these namespaces. */
const APART = ['desktop', 'remark', 'coach', 'season']

/** Keys, and groups of keys, that only sheets, the host, the TV or the end of a game show. */
const LATER = [
  'colour evening face guide.lesson house learn network predict share undo.step undo.setting undo.settingHelp wifi',
  'player.sheet prompt.market prompt.report',
  'room.after room.help room.invite room.menu room.next room.notice room.settings room.lobby.tabs',
  'table.lobby table.opening table.presence table.tag table.why',
].flatMap((line) => line.split(' '))

/** The exceptions to `LATER`, which tests/i18n/parts.test.ts keeps complete. */
const EARLY = [
  'evening.guess.open face.choose network.moved.guest network.moved.takeBack network.stillOffline',
  'house.title house.banner house.show house.line house.sets',
  'house.bench.sitsOut house.bench.youSitOut house.bench.line house.bench.coming',
  'share.passOn share.hide share.show share.hidden share.shared',
  'room.menu.title room.menu.howToPlay room.menu.resume room.menu.leave room.menu.leaveAsk room.menu.end room.menu.endAsk',
  'room.lobby.tabs.seats prompt.market.affordable',
  'room.next.noSeat room.next.promised table.tag.out table.tag.ghost',
].flatMap((line) => line.split(' '))

/** A card shows its meaning, and only a sheet its rules. */
const SMALL_PRINT = /^(card|character|role|rule)\.[^.]+\.rules$|^primer\./

/** The lobby offers sets that it has not loaded, and a set's modes and variants can be played without it. */
const FOR_THE_LOBBY = /^(set|mode|rule)\./

const isIn = (groups: string[], key: string) => groups.some((group) => `${key}.`.startsWith(`${group}.`))

export const SHARED_PARTS = ['app', 'later', ...APART]

/** `set` is the set that words the key, unless that is the first, which is in every game. */
export function partOf(key: string, set?: string): string {
  if (SMALL_PRINT.test(key)) return 'later'
  if (set) return FOR_THE_LOBBY.test(key) ? 'app' : set
  if (isIn(LATER, key) && !isIn(EARLY, key)) return 'later'
  return APART.find((namespace) => isIn([namespace], key)) ?? 'app'
}
