/** What the launcher, the lessons and the awards show of this set. */
export const samples = {
  host: 'calamity-janet',
  guest: 'willy-the-kid',
  fan: { left: 'beer', right: 'missed', front: 'bang' },
  awards: {
    friendlyFire: 'gatling',
    barrel: 'barrel',
    deadliest: 'bang',
    dynamite: 'dynamite',
    nineLives: 'beer',
    dodger: 'missed',
    thief: 'panic',
    jailbird: 'jail',
  },
  lessons: {
    play: ['beer/7H', 'barrel/QS', 'bang/QH'],
    shots: ['bang/AS', 'missed/10C', 'beer/7H'],
    weapon: 'winchester/8S',
    distance: 'mustang/8H',
    brown: ['panic/JH', 'stagecoach/9S'],
    blue: ['scope/AS', 'barrel/KS'],
    character: 'calamity-janet',
    partner: 'jourdonnais',
    check: ['barrel/QS', 'saloon/5H'],
    tap: ['duel/8C', 'bang/QH'],
  },
}
