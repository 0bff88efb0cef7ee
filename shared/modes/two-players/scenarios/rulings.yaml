- name: Whisky heals the exposed character alone
  sets: [base, dodge-city]
  seats:
    - { life: 2, hand: [whisky, beer] }
    - { life: 2 }
    - {}
    - {}
  players: 2
  steps:
    - 0 play whisky pay beer
    - expect: { life: { 0: 4, 1: 2 } }

- name: A dying covered character is not asked on account of Beer
  seats:
    - { hand: [bang] }
    - {}
    - { hand: [beer] }
    - { life: 1 }
  players: 2
  steps:
    - 0 play bang at 3
    - 3 pass
    - expect: { dead: [3], hand: { 2: [beer] }, waiting: 0 }

- name: A kill earns nothing, and distance closes up after it
  seats:
    - { hand: [bang, bang], inPlay: [volcanic] }
    - {}
    - {}
    - { life: 1 }
  players: 2
  steps:
    - not 0 play bang at 2
    - 0 play bang at 3
    - expect: { hand: { 0: [bang] } }
    - 0 play bang at 2
    - expect: { life: { 2: 3 } }

- name: The hand limit is the exposed character's
  seats:
    - { life: 1, hand: [beer, duel] }
    - {}
    - {}
    - {}
  players: 2
  steps:
    - 0 end
    - 0 discard duel
    - expect: { waiting: 2 }

- name: An exposed Greg Digger heals for the other player's character
  sets: [base, dodge-city]
  seats:
    - { character: greg-digger, life: 1, hand: [bang] }
    - {}
    - {}
    - { life: 1 }
  players: 2
  steps:
    - 0 play bang at 3
    - expect: { life: { 0: 3 } }

- name: A Howitzer reaches the own covered character, whose Barrel answers
  sets: [base, dodge-city]
  seats:
    - { inPlay: [howitzer] }
    - { inPlay: [barrel] }
    - {}
    - {}
  players: 2
  deck: [beer/6H]
  steps:
    - 0 use howitzer
    - 1 use barrel
    - expect: { life: { 1: 4, 2: 3, 3: 3 } }
