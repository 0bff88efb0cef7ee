- name: Under Blessing a Barrel succeeds on a club, and Dynamite passes on a low spade
  sets: &sets [base, dodge-city, high-noon]
  event: blessing
  seats:
    - { role: sheriff, hand: [bang], inPlay: [dynamite] }
    - { role: outlaw, inPlay: [barrel] }
    - &outlaw { role: outlaw }
    - &renegade { role: renegade }
  phase: start
  deck: [missed/2S, beer, beer, duel/8C]
  steps:
    - 0 play bang at 1
    - 1 use barrel
    - expect: { life: { 0: 5, 1: 4 }, inPlay: { 1: [barrel, dynamite] } }
- name: Under Blessing Black Jack gets his card for a spade, and Apache Kid meets no diamonds
  sets: *sets
  event: blessing
  seats: [{ role: sheriff, character: black-jack }, { role: outlaw, character: apache-kid }, *outlaw, *renegade]
  phase: start
  deck: [bang/2D, missed/2S, beer]
  steps:
    - 0 play bang at 1
    - expect: { hand: { 0: [missed, beer] }, life: { 1: 2 } }
- name: Under Curse Dynamite explodes on a low heart, and Jail holds on a heart
  sets: *sets
  event: curse
  seats: [{ role: sheriff }, { role: outlaw, inPlay: [dynamite, jail] }, *outlaw, *renegade]
  turn: 1
  phase: start
  deck: [beer/6H, beer/JH]
  steps:
    - expect: { life: { 1: 1 }, hand: { 1: 0 }, turn: 2 }
- name: A ghost Pixie Pete draws four, takes no damage, and leaves his cards to Vulture Sam
  sets: *sets
  event: ghost-town
  seats:
    - { role: sheriff, character: vulture-sam, hand: [bang] }
    - { role: outlaw, character: pixie-pete, dead: true }
    - { role: outlaw, character: herb-hunter }
    - *renegade
  turn: 1
  phase: start
  deck: [duel, barrel, missed, missed]
  steps:
    - expect: { hand: { 1: 4 } }
    - 1 play barrel
    - 1 play duel at 0
    - 0 play bang
    - 1 pass
    - expect: { life: { 1: 0 }, dead: [] }
    - 1 end
    - expect: { dead: [1], hand: { 0: [barrel], 2: 4 }, turn: 2 }
- name: A ghost Bill Noface draws five, and a ghost Sean Mallory keeps his hand until he leaves
  sets: *sets
  event: ghost-town
  seats:
    - { role: sheriff, character: vulture-sam }
    - { role: outlaw, character: bill-noface, dead: true }
    - { role: deputy, character: sean-mallory, dead: true }
    - *outlaw
    - *renegade
  turn: 1
  phase: start
  steps:
    - expect: { hand: { 1: 5 } }
    - 1 end
    - expect: { hand: { 0: 0, 2: 3 } }
    - 2 end
    - expect: { hand: { 0: 3 }, dead: [1, 2] }
- name: A ghost Suzy Lafayette draws nothing before her draw phase or after her discard
  sets: *sets
  event: ghost-town
  seats: [{ role: sheriff }, { role: outlaw, character: suzy-lafayette, dead: true }, *outlaw, *renegade]
  turn: 1
  phase: start
  deck: [missed, missed, missed, beer, duel]
  steps:
    - expect: { hand: { 1: 3 } }
    - 1 end
    - expect: { hand: { 1: 0, 2: [beer, duel] } }
- name: A ghost Renegade who kills the Sheriff wins if nobody else is alive
  sets: *sets
  event: ghost-town
  seats:
    - { role: sheriff, life: 1 }
    - { role: renegade, dead: true }
    - { role: outlaw, life: 1 }
    - { role: outlaw, dead: true }
  turn: 1
  phase: start
  deck: [gatling]
  steps:
    - 1 play gatling
    - expect: { winners: [1] }
- name: A ghost Outlaw holds off the Sheriff's victory until he leaves
  sets: *sets
  event: ghost-town
  seats: [{ role: sheriff }, { role: outlaw, dead: true }, { role: renegade, life: 1 }, { role: outlaw, dead: true }]
  turn: 1
  phase: start
  deck: [bang]
  steps:
    - 1 play bang at 2
    - expect: { winners: [] }
    - 1 end
    - expect: { winners: [0] }
- name: A ghost cannot use Sid Ketchum's healing
  sets: *sets
  event: ghost-town
  seats: [{ role: sheriff }, { role: outlaw, character: sid-ketchum, dead: true }, *outlaw, *renegade]
  turn: 1
  phase: start
  deck: [missed, missed]
  steps:
    - not 1 use ability pay missed missed
- name: Gold Rush turns play round until the next reveal, and Dynamite still moves clockwise
  sets: *sets
  events: [gold-rush-event, shootout]
  seats: [{ role: sheriff, inPlay: [dynamite] }, *outlaw, *outlaw, *renegade]
  phase: start
  deck: [beer/6H, missed, missed, missed, missed, missed, missed, beer/7H, bang, bang, bang, bang, beer/8H]
  steps:
    - expect: { inPlay: { 1: [dynamite] } }
    - 0 end
    - 3 end
    - 2 end
    - 1 end
    - expect: { event: shootout, turn: 0 }
    - 0 end
    - expect: { turn: 1 }
- name: Handcuffs bind a rescue Beer, and not a Duel's discards or another player
  sets: *sets
  event: handcuffs
  seats:
    - { role: sheriff, life: 1, hand: [duel/8C, bang/AS, beer/6H] }
    - { role: outlaw, hand: [bang/2D, bang/3D] }
    - *outlaw
    - *renegade
  phase: start
  deck: [missed/2S, missed/3S]
  steps:
    - 0 choose clubs
    - 0 play duel at 1
    - 1 play bang
    - 0 play bang
    - 1 play bang
    - 0 pass
    - not 0 play beer
    - 0 pass
    - expect: { dead: [0] }
- name: Hangover switches every ability off, and Suzy Lafayette draws when it ends
  sets: *sets
  event: hangover
  events: [the-doctor]
  seats:
    - { role: sheriff, character: paul-regret }
    - { role: outlaw, character: suzy-lafayette }
    - { role: outlaw, character: jourdonnais }
    - { role: renegade, character: willy-the-kid, hand: [bang, bang] }
  turn: 3
  steps:
    - 3 play bang at 2
    - expect: { life: { 2: 3 }, hand: { 1: 0 } }
    - not 3 play bang at 0
    - 3 end
    - expect: { event: the-doctor, hand: { 1: 1 }, life: { 2: 4 } }
- name: Under Hangover Vera Custer's copy ends and she makes no new one
  sets: *sets
  events: [hangover, shootout]
  seats:
    - { role: sheriff }
    - { role: outlaw, dead: true }
    - { role: outlaw, character: paul-regret }
    - { role: renegade, character: vera-custer }
  turn: 3
  phase: start
  deck: [missed, missed, bang, missed, missed, missed, beer, beer]
  steps:
    - 3 copy 2
    - 3 end
    - 0 end
    - 2 end
    - 3 end
    - 3 discard beer
    - 0 play bang at 3
    - expect: { event: shootout, waiting: 3 }
- name: High Noon can be answered with a Beer, and Bart Cassidy draws for it
  sets: *sets
  event: high-noon-event
  seats: [{ role: sheriff, character: bart-cassidy, life: 1, hand: [beer] }, *outlaw, *outlaw, *renegade]
  phase: start
  steps:
    - 0 play beer
    - expect: { life: { 0: 1 }, hand: { 0: 3 }, event: high-noon-event }
- name: The reveal comes at an eliminated opener's seat too
  sets: *sets
  events: [shootout]
  seats: [{ role: deputy, dead: true }, *outlaw, *renegade]
  turn: 2
  steps:
    - 2 end
    - expect: { event: shootout, turn: 1 }
- name: A new identity works at once, and a declined one goes under the spares
  sets: *sets
  event: new-identity
  nextCharacters: [el-gringo, pixie-pete]
  seats: [{ role: sheriff }, { role: outlaw, character: paul-regret, life: 1 }, *outlaw, *renegade]
  phase: start
  steps:
    - 0 pass
    - 0 end
    - 1 choose yes
    - expect: { character: { 1: pixie-pete }, life: { 1: 2 }, hand: { 1: 3 } }
- name: Shootout allows two BANG!s
  sets: *sets
  event: shootout
  seats: [{ role: sheriff, hand: [bang, bang, bang] }, *outlaw, *outlaw, *renegade]
  steps:
    - 0 play bang at 1
    - 0 play bang at 1
    - not 0 play bang at 1
- name: The Daltons take an only blue card unasked, and let a player with two choose
  sets: *sets
  events: [the-daltons]
  seats: [{ role: sheriff, inPlay: [scope] }, { role: outlaw, inPlay: [barrel, volcanic] }, *outlaw, *renegade]
  phase: start
  steps:
    - expect: { turn: 0, waiting: 1 }
    - 1 discard volcanic
    - expect: { inPlay: { 0: 0, 1: [barrel] } }
- name: The Doctor heals nobody in place of those who are at their maximum
  sets: *sets
  events: [the-doctor]
  seats: [{ role: sheriff, life: 4 }, { role: outlaw, character: paul-regret }, { role: outlaw, life: 3 }, *renegade]
  phase: start
  steps:
    - expect: { life: { 0: 4, 1: 3, 2: 4 } }
- name: The Reverend bans Beer, so a dying player is not asked, but a Beer can be paid or played as another card
  sets: *sets
  event: the-reverend
  seats:
    - { role: sheriff, life: 2, hand: [beer, whisky, gatling] }
    - { role: outlaw, life: 1, hand: [beer] }
    - { role: outlaw, character: elena-fuente, hand: [beer] }
    - *renegade
  steps:
    - not 0 play beer
    - 0 play whisky pay beer
    - 0 play gatling
    - 1 pass
    - 2 play beer
    - expect: { life: { 0: 4, 2: 3 }, dead: [1] }
- name: The Sermon bans BANG! cards in one's own turn, so a Duel is lost unasked
  sets: *sets
  event: the-sermon
  seats:
    - { role: sheriff, character: calamity-janet, hand: [bang, missed, duel, punch] }
    - { role: outlaw, hand: [bang] }
    - *outlaw
    - *renegade
  steps:
    - not 0 play bang at 1
    - not 0 play missed at 1
    - 0 play duel at 1
    - 1 play bang
    - 0 play punch at 3
    - expect: { life: { 0: 4, 3: 3 } }
- name: Under Thirst Black Jack shows nothing, Pedro Ramirez is asked for his only card, and Bill Noface draws at least one
  sets: *sets
  event: thirst
  seats:
    - { role: sheriff, character: black-jack }
    - { role: outlaw, character: pedro-ramirez }
    - { role: outlaw, character: bill-noface }
    - { role: renegade, character: pixie-pete }
  phase: start
  deck: [beer/6H]
  discard: [duel]
  steps:
    - 0 end
    - 1 draw discard
    - 1 end
    - 2 end
    - expect: { hand: { 0: [beer], 1: [duel], 2: 1, 3: 2 } }
- name: Under Thirst the two cards that Kit Carlson puts back keep their order, whichever goes first
  sets: *sets
  event: thirst
  seats: [{ role: sheriff, character: kit-carlson }, *outlaw, *outlaw, *renegade]
  phase: start
  deck: [beer, duel, panic]
  steps:
    - 0 return panic
    - 0 return duel
    - expect: { hand: { 0: [beer] }, deckTop: duel }
- name: Under Train Arrival Black Jack can reach four, Kit Carlson is not asked, and Jesse Jones takes the first of three
  sets: *sets
  event: train-arrival
  seats:
    - { role: sheriff, character: black-jack }
    - { role: outlaw, character: kit-carlson }
    - { role: outlaw, character: jesse-jones }
    - { role: renegade, character: bill-noface, life: 3 }
  phase: start
  deck: [missed/2S, beer/6H]
  steps:
    - expect: { hand: { 0: 4 } }
    - 0 end
    - 1 end
    - 2 draw 0
    - 2 end
    - expect: { hand: { 0: 3, 1: 3, 2: 3, 3: 3 } }
