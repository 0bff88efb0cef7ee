- name: Nuggets come for another's damage, also below zero, and not for a lost Duel or a ghost
  sets: &sets [base, dodge-city, high-noon, fistful, valley-of-shadows, gold-rush]
  seats:
    - { role: sheriff, hand: [duel, aim, bang, punch] }
    - { role: outlaw, life: 1, gold: 3, inPlay: [boots] }
    - { role: outlaw, hand: [bang] }
    - { role: renegade, dead: true, inPlay: [ghost] }
  steps:
    - 0 play aim with bang at 1
    - 0 play punch at 3
    - 0 play duel at 2
    - 2 play bang
    - 0 pass
    - expect: { gold: { 0: 2, 1: 0, 2: 0 }, inPlay: { 1: 0 } }
- name: The Reverend stops a Beer from being sold, and not a Bottle
  sets: *sets
  event: the-reverend
  shop: [bottle, shot-glass, union-pacific]
  seats:
    - { role: sheriff, character: tequila-joe, life: 2, gold: 7, hand: [beer] }
    - &outlaw { role: outlaw }
    - *outlaw
    - &renegade { role: renegade }
  steps:
    - not 0 sell beer
    - 0 buy bottle as beer
    - 0 buy shot-glass at 0
    - 0 buy union-pacific
    - expect: { life: { 0: 4 }, gold: { 0: 0 }, hand: { 0: 5 } }
- name: A Bottle's shot is no BANG! card, and can be escaped
  sets: *sets
  shop: [bottle, bottle, pardner]
  seats:
    [
      { role: sheriff, character: slab-the-killer, gold: 6, hand: [bang] },
      { role: outlaw, hand: [escape, missed], inPlay: [scope] },
      *outlaw,
      *renegade,
    ]
  steps:
    - 0 play bang at 3
    - 0 buy bottle as bang at 1
    - 1 play missed
    - 0 buy pardner as cat-balou at 1 take scope
    - 1 play escape
    - expect: { life: { 1: 4 }, inPlay: { 1: [scope] } }
- name: Rhum heals 1 for each suit, and Lucky Duke turns up five
  sets: *sets
  shop: [rhum]
  seats: [{ role: sheriff, character: lucky-duke, life: 1, gold: 3 }, *outlaw, *outlaw, *renegade]
  deck: [beer/6H, beer/7H, missed/2S, missed/3S, duel/8C, panic/8D]
  steps:
    - 0 buy rhum
    - expect: { life: { 0: 4 }, deckTop: panic }
- name: The Gold Rush card heals and gives a turn, after which Don Bell does not check
  sets: *sets
  shop: [gold-rush-card]
  seats: [{ role: sheriff, character: don-bell, life: 2, gold: 5 }, *outlaw, *outlaw, *renegade]
  deck: [missed, missed, beer/6H, duel]
  steps:
    - 0 buy gold-rush-card
    - expect: { life: { 0: 5 }, turn: 0 }
    - 0 end
    - expect: { turn: 1, hand: { 1: [beer, duel] } }
- name: Law of the West's duty stops the Gold Rush card, and The Judge every black one
  sets: *sets
  event: law-of-the-west
  events: [the-judge]
  shop: [gold-rush-card, boots, rhum]
  seats: [{ role: sheriff, gold: 9 }, *outlaw, *outlaw, { role: renegade, gold: 9 }]
  turn: 3
  phase: start
  deck: [missed, beer]
  steps:
    - not 3 buy gold-rush-card
    - 3 play beer
    - 3 end
    - not 0 buy boots
    - 0 buy rhum
- name: Boots and a Lucky Charm add to Bart Cassidy
  sets: *sets
  seats:
    [
      { role: sheriff, hand: [bang] },
      { role: outlaw, character: bart-cassidy, inPlay: [boots, lucky-charm] },
      *outlaw,
      *renegade,
    ]
  steps:
    - 0 play bang at 1
    - expect: { hand: { 1: 2 }, gold: { 0: 1, 1: 1 } }
- name: A Calumet keeps diamonds off, except in Belle Star's turn
  sets: *sets
  seats:
    [
      { role: sheriff, hand: [bang/2D] },
      { role: outlaw, inPlay: [calumet] },
      { role: outlaw, character: belle-star, hand: [bang/3D] },
      *renegade,
    ]
  steps:
    - not 0 play bang at 1
    - 0 end
    - 1 end
    - 2 play bang/3D at 1
- name: A Gold Pan draws twice a turn, from the turn in which it is bought
  sets: *sets
  shop: [gold-pan]
  seats: [{ role: sheriff, gold: 9 }, *outlaw, *outlaw, *renegade]
  steps:
    - 0 buy gold-pan
    - 0 use gold-pan
    - 0 use gold-pan
    - not 0 use gold-pan
    - expect: { gold: { 0: 4 }, hand: { 0: 2 } }
- name: A Gun Belt keeps eight cards, and a Pickaxe draws three
  sets: *sets
  seats: [{ role: sheriff, character: kit-carlson, life: 1, inPlay: [gun-belt, pickaxe] }, *outlaw, *outlaw, *renegade]
  phase: start
  steps:
    - 0 end
    - expect: { hand: { 0: 3 }, turn: 1 }
- name: A Horseshoe lets its owner pick a check's card
  sets: *sets
  seats: [{ role: sheriff, inPlay: [horseshoe, dynamite] }, *outlaw, *outlaw, *renegade]
  phase: start
  deck: [missed/2S, beer/6H]
  steps:
    - 0 pick beer
    - expect: { life: { 0: 5 } }
- name: A Rucksack rescues with two alive
  sets: *sets
  seats:
    - { role: sheriff, hand: [bang] }
    - { role: outlaw, life: 1, gold: 2, inPlay: [rucksack] }
    - { role: outlaw, dead: true }
    - { role: renegade, dead: true }
  steps:
    - 0 play bang at 1
    - 1 use rucksack
    - expect: { life: { 1: 1 }, winners: [] }
- name: Wanted pays before the penalty, which takes black cards and leaves nuggets
  sets: *sets
  shop: [wanted]
  seats:
    [
      { role: sheriff, character: vulture-sam, gold: 2, hand: [bang], inPlay: [boots] },
      { role: deputy, life: 1 },
      *outlaw,
      *outlaw,
      *renegade,
    ]
  steps:
    - 0 buy wanted at 1
    - not 0 remove boots from 0
    - 0 play bang at 1
    - expect: { gold: { 0: 2 }, hand: { 0: 0 }, inPlay: { 0: 0, 1: 0 } }
- name: Black cards are out of reach of Pat Brennan and The Daltons
  sets: *sets
  events: [the-daltons]
  seats: [{ role: sheriff, character: pat-brennan }, { role: outlaw, inPlay: [boots] }, *outlaw, *renegade]
  phase: start
  steps:
    - expect: { hand: { 0: 2 }, inPlay: { 1: [boots] } }
