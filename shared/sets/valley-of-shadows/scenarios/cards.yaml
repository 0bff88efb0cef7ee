- name: Aim doubles a hit, and a dodge stops both points
  sets: &sets [base, dodge-city, high-noon, fistful, wild-west-show, valley-of-shadows]
  seats:
    - { role: sheriff, character: willy-the-kid, hand: [aim, bang, punch] }
    - &outlaw { role: outlaw }
    - *outlaw
    - &renegade { role: renegade }
  steps:
    - not 0 play aim with punch at 1
    - 0 play aim with bang at 1
    - expect: { life: { 1: 2 } }
- name: Handcuffs bind both Aim and its BANG!
  sets: *sets
  event: handcuffs
  seats: [{ role: sheriff, hand: [aim, bang/2D, bang/2C] }, *outlaw, *outlaw, *renegade]
  phase: start
  deck: [missed, missed]
  steps:
    - 0 choose clubs
    - not 0 play aim with bang/2D at 1
    - 0 play aim with bang/2C at 1
- name: Backfire shoots only after a whole Gatling
  sets: *sets
  seats:
    [
      { role: sheriff, hand: [gatling] },
      *outlaw,
      { role: outlaw, hand: [backfire] },
      { role: renegade, hand: [missed] },
    ]
  steps:
    - 0 play gatling
    - 2 play backfire
    - expect: { life: { 0: 5 }, waiting: 3 }
    - 3 play missed
    - expect: { life: { 0: 4, 2: 4 } }
- name: Backfire alone does not stop Slab the Killer, and then shoots nobody
  sets: *sets
  seats:
    [
      { role: sheriff, character: slab-the-killer, hand: [bang] },
      { role: outlaw, hand: [backfire] },
      *outlaw,
      *renegade,
    ]
  steps:
    - 0 play bang at 1
    - 1 play backfire
    - expect: { life: { 0: 5, 1: 3 } }
- name: Backfire is a Missed! card for Calamity Janet and Big Spencer
  sets: *sets
  seats: [{ role: sheriff, character: calamity-janet, hand: [backfire] }, *outlaw, *outlaw, *renegade]
  steps:
    - 0 play backfire at 1
    - expect: { life: { 1: 3 } }
- name: Bandidos pass Apache Kid by, and can be escaped
  sets: *sets
  seats:
    - { role: sheriff, hand: [bandidos] }
    - { role: outlaw, character: apache-kid }
    - { role: outlaw, hand: [escape, beer] }
    - *renegade
  steps:
    - 0 play bandidos
    - 2 play escape
    - expect: { life: { 0: 4, 1: 3, 2: 4, 3: 3 }, hand: { 2: [beer] } }
- name: Escape works against a Punch and a Duel's first round, and not against a BANG!
  sets: *sets
  seats: [{ role: sheriff, hand: [bang, duel, bang] }, { role: outlaw, hand: [escape, bang] }, *outlaw, *renegade]
  steps:
    - 0 play bang at 1
    - not 1 play escape
    - 1 pass
    - 0 play duel at 1
    - 1 play bang
    - 0 play bang
    - not 1 play escape
- name: Escape ends a Duel, and has no window against a green card
  sets: *sets
  seats:
    - { role: sheriff, hand: [duel], inPlay: [can-can] }
    - { role: outlaw, hand: [escape], inPlay: [scope] }
    - *outlaw
    - *renegade
  steps:
    - 0 use can-can at 1 take scope
    - not 1 play escape
    - 0 play duel at 1
    - 1 play escape
    - expect: { life: { 1: 4 }, inPlay: { 1: 0 }, waiting: 0 }
- name: Fanning uses up the BANG! limit, and The Sermon allows it
  sets: *sets
  event: the-sermon
  seats: [{ role: sheriff, hand: [fanning] }, *outlaw, { role: outlaw, inPlay: [mustang] }, *renegade]
  steps:
    - not 0 play fanning at 1 and 2
    - 0 play fanning at 1
    - expect: { life: { 1: 3 } }
- name: Last Call heals with two alive
  sets: *sets
  seats:
    [
      { role: sheriff, life: 2, hand: [last-call] },
      { role: outlaw, dead: true },
      { role: outlaw, dead: true },
      *renegade,
    ]
  steps:
    - 0 play last-call
    - expect: { life: { 0: 3 } }
- name: An Ace spoils Poker, and two cards are taken unasked
  sets: *sets
  seats:
    - { role: sheriff, character: lee-van-kliff, hand: [poker, bang/2D] }
    - { role: outlaw, hand: [bang/AS, beer] }
    - { role: outlaw, hand: [duel, panic/8D] }
    - *renegade
  steps:
    - 0 play poker
    - 1 discard bang
    - 2 discard duel
    - expect: { hand: { 0: 1 } }
    - 0 use ability pay bang
    - 1 discard beer
    - 2 discard panic
    - expect: { hand: { 0: [beer, panic] } }
- name: Saved! stops one point of Dynamite, and its cards come when that is over
  sets: *sets
  seats: [{ role: sheriff, life: 3, inPlay: [dynamite] }, { role: outlaw, hand: [saved] }, *outlaw, *renegade]
  phase: start
  deck: [missed/2S, beer, duel]
  steps:
    - 1 play saved at 0
    - expect: { life: { 0: 1 }, hand: { 1: [beer, duel] } }
- name: Whoever plays Saved! may take the only card of the player they saved
  sets: *sets
  seats: [{ role: sheriff, hand: [bang] }, { role: outlaw, hand: [duel] }, { role: outlaw, hand: [saved] }, *renegade]
  steps:
    - 0 play bang at 1
    - 1 pass
    - 2 play saved at 1
    - 2 draw 1
    - expect: { life: { 1: 4 }, hand: { 1: 0, 2: [duel] } }
- name: Saved! has no window for life that is given by choice
  sets: *sets
  seats: [{ role: sheriff, character: chuck-wengam }, { role: outlaw, hand: [saved] }, *outlaw, *renegade]
  steps:
    - 0 use ability
    - not 1 play saved at 0
- name: A Tomahawk reaches distance 2
  sets: *sets
  seats: [{ role: sheriff, hand: [tomahawk] }, *outlaw, *outlaw, *renegade]
  steps:
    - 0 play tomahawk at 2
    - expect: { life: { 2: 3 } }
- name: Suzy Lafayette gets nothing more from a Tornado
  sets: *sets
  seats:
    [
      { role: sheriff, character: suzy-lafayette, hand: [tornado] },
      { role: outlaw, hand: [escape] },
      *outlaw,
      *renegade,
    ]
  steps:
    - 0 play tornado
    - 1 play escape
    - expect: { hand: { 0: 2, 1: 0, 2: 2 } }
- name: A Bounty pays for a BANG! card's hit, after a Shotgun, and not for a Punch
  sets: *sets
  seats:
    - { role: sheriff, hand: [bounty, bang, punch], inPlay: [shotgun] }
    - { role: outlaw, hand: [beer, duel] }
    - *outlaw
    - *renegade
  steps:
    - 0 play bounty at 1
    - 0 play bang at 1
    - 1 pass
    - expect: { hand: { 0: 1 }, waiting: 1 }
    - 1 discard beer
    - 0 play punch at 1
    - 1 pass
    - expect: { hand: { 0: 1, 1: 0 } }
- name: A Rattlesnake bites on a spade and stays, and is not checked in a lost turn
  sets: *sets
  seats: [{ role: sheriff }, { role: outlaw, inPlay: [rattlesnake, jail] }, *outlaw, *renegade]
  turn: 1
  phase: start
  deck: [duel/8C, beer, beer, missed, missed, bang, bang, missed/2S]
  steps:
    - expect: { life: { 1: 4 }, turn: 2 }
    - 2 end
    - 3 end
    - 0 end
    - expect: { life: { 1: 3 }, inPlay: { 1: [rattlesnake] } }
- name: A ghost keeps the Sheriff from winning, and leaves nothing to Vulture Sam when the card goes
  sets: *sets
  seats:
    - { role: sheriff, character: vulture-sam, hand: [ghost, bang, cat-balou] }
    - { role: outlaw, dead: true }
    - { role: outlaw, dead: true }
    - { role: renegade, life: 1 }
  steps:
    - 0 play ghost at 1
    - 0 play bang at 3
    - expect: { dead: [2, 3], winners: [] }
    - 0 play cat-balou at 1 take ghost
    - expect: { dead: [1, 2, 3], winners: [0], hand: { 0: 0 } }
- name: Belle Star does not send a ghost away, and a ghost does not return by Dead Man
  sets: *sets
  event: dead-man
  seats: [{ role: sheriff, character: belle-star }, { role: outlaw, dead: true, inPlay: [ghost] }, *outlaw, *renegade]
  steps:
    - 0 end
    - expect: { dead: [], life: { 1: 0 }, hand: { 1: 2 } }
- name: A LeMat shoots any card, within the limit and never in answer
  sets: *sets
  seats:
    [{ role: sheriff, hand: [beer, duel, panic], inPlay: [lemat] }, { role: outlaw, hand: [bang] }, *outlaw, *renegade]
  steps:
    - 0 play beer as bang at 3
    - not 0 play panic as bang at 3
    - 0 play duel at 1
    - 1 play bang
    - not 0 play panic
