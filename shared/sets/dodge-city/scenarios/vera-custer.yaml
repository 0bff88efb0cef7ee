- name: Vera Custer must copy another living player before she draws
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: vera-custer }
    - { role: outlaw, character: pixie-pete }
    - { role: outlaw, character: willy-the-kid, dead: true }
    - { role: renegade }
  phase: start
  steps:
    - expect: { hand: { 0: 0 } }
    - not 0 end
    - not 0 copy 0
    - not 0 copy 2
    - 0 copy 1
    - expect: { hand: { 0: 3 } }

- name: Vera Custer loses the ability before her next Dynamite check
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: vera-custer, hand: [dynamite] }
    - { role: outlaw, character: lucky-duke }
    - { role: outlaw, dead: true }
    - { role: renegade, dead: true }
  phase: start
  deck: [bang, bang, bang, bang, missed/2S, saloon]
  steps:
    - 0 copy 1
    - 0 play dynamite
    - 0 end
    - 1 end
    - expect: { life: { 0: 1 }, deckTop: saloon }

- name: A jailed Vera Custer copies nobody
  sets: [base, dodge-city]
  seats:
    - { role: sheriff }
    - { role: outlaw, character: vera-custer, inPlay: [jail] }
    - { role: outlaw, character: paul-regret }
    - { role: renegade }
  turn: 1
  phase: start
  deck: [duel/8C]
  steps:
    - expect: { turn: 2 }

- name: Vera Custer keeps the ability of a player who dies
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: vera-custer }
    - { role: outlaw, character: willy-the-kid, life: 1 }
    - { role: outlaw }
    - { role: renegade }
  phase: start
  deck: [bang, bang]
  steps:
    - 0 copy 1
    - 0 play bang at 1
    - 0 play bang at 2
    - expect: { dead: [1], life: { 2: 3 } }

- name: As Bart Cassidy she draws when hit in another turn
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: vera-custer }
    - { role: outlaw, character: bart-cassidy }
    - { role: outlaw }
    - { role: renegade }
  phase: start
  deck: [beer, beer, bang]
  steps:
    - 0 copy 1
    - 0 end
    - 1 play bang at 0
    - 0 pass
    - expect: { hand: { 0: 3 } }

- name: As Black Jack she draws a third card after a red second
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: vera-custer }
    - { role: outlaw, character: black-jack }
    - { role: outlaw }
    - { role: renegade }
  phase: start
  deck: [duel/8C, beer/7H]
  steps:
    - 0 copy 1
    - expect: { hand: { 0: 3 } }

- name: As Calamity Janet she shoots with a Missed!
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: vera-custer, hand: [missed] }
    - { role: outlaw, character: calamity-janet }
    - { role: outlaw }
    - { role: renegade }
  phase: start
  steps:
    - 0 copy 1
    - 0 play missed at 1
    - expect: { life: { 1: 3 } }

- name: As El Gringo she robs her attacker
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: vera-custer }
    - { role: outlaw, character: el-gringo }
    - { role: outlaw }
    - { role: renegade }
  phase: start
  deck: [beer, beer, bang, scope]
  steps:
    - 0 copy 1
    - 0 end
    - 1 play bang at 0
    - 0 pass
    - expect: { hand: { 0: [beer, beer, scope], 1: [] } }

- name: As Jesse Jones she draws from a hand
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: vera-custer }
    - { role: outlaw, character: jesse-jones, hand: [beer] }
    - { role: outlaw }
    - { role: renegade }
  phase: start
  deck: [scope]
  steps:
    - 0 copy 1
    - 0 draw 1
    - expect: { hand: { 0: [beer, scope] } }

- name: As Jourdonnais she has a Barrel
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: vera-custer }
    - { role: outlaw, character: jourdonnais }
    - { role: outlaw }
    - { role: renegade }
  phase: start
  deck: [duel, duel, bang, scope, beer/7H]
  steps:
    - 0 copy 1
    - 0 end
    - 1 play bang at 0
    - 0 use ability
    - expect: { life: { 0: 4 }, waiting: 1 }

- name: As Kit Carlson she keeps two of three
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: vera-custer }
    - { role: outlaw, character: kit-carlson }
    - { role: outlaw }
    - { role: renegade }
  phase: start
  deck: [beer, duel, scope]
  steps:
    - 0 copy 1
    - 0 return duel
    - expect: { hand: { 0: [beer, scope] } }

- name: As Lucky Duke she chooses her Barrel check
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: vera-custer, inPlay: [barrel] }
    - { role: outlaw, character: lucky-duke }
    - { role: outlaw }
    - { role: renegade }
  phase: start
  deck: [jail, jail, bang, scope, duel/8C, beer/7H]
  steps:
    - 0 copy 1
    - 0 end
    - 1 play bang at 0
    - 0 use barrel
    - 0 pick beer
    - expect: { life: { 0: 4 } }

- name: As Paul Regret she is further away
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: vera-custer }
    - { role: outlaw, character: paul-regret }
    - { role: outlaw }
    - { role: renegade }
  phase: start
  deck: [beer, beer, bang]
  steps:
    - 0 copy 1
    - 0 end
    - not 1 play bang at 0
    - 1 play bang at 2
    - expect: { life: { 2: 3 } }

- name: As Pedro Ramirez she draws from the discard pile
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: vera-custer }
    - { role: outlaw, character: pedro-ramirez }
    - { role: outlaw }
    - { role: renegade }
  phase: start
  deck: [scope]
  discard: [beer]
  steps:
    - 0 copy 1
    - 0 draw discard
    - expect: { hand: { 0: [beer, scope] } }

- name: As Rose Doolan she sees further
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: vera-custer, hand: [bang] }
    - { role: outlaw, character: rose-doolan }
    - { role: outlaw }
    - { role: renegade }
  phase: start
  steps:
    - 0 copy 1
    - 0 play bang at 2
    - expect: { life: { 2: 3 } }

- name: As Sid Ketchum she heals in another's turn
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: vera-custer, life: 3 }
    - { role: outlaw, character: sid-ketchum }
    - { role: outlaw }
    - { role: renegade }
  phase: start
  deck: [duel, duel]
  steps:
    - 0 copy 1
    - 0 end
    - 0 use ability pay duel duel
    - expect: { life: { 0: 4 }, waiting: 1 }

- name: As Slab the Killer she needs two Missed!
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: vera-custer, hand: [bang] }
    - { role: outlaw, character: slab-the-killer, hand: [missed] }
    - { role: outlaw }
    - { role: renegade }
  phase: start
  steps:
    - 0 copy 1
    - 0 play bang at 1
    - 1 play missed
    - expect: { life: { 1: 3 } }

- name: As Suzy Lafayette she refills her empty hand at once, and then draws
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: vera-custer }
    - { role: outlaw, character: suzy-lafayette, hand: [beer] }
    - { role: outlaw }
    - { role: renegade }
  phase: start
  steps:
    - 0 copy 1
    - expect: { hand: { 0: 3 } }

- name: Two Vulture Sams take cards in turn, clockwise from the dead player
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: vera-custer, hand: [bang] }
    - { role: renegade, life: 1, hand: [duel, duel], inPlay: [scope] }
    - { role: outlaw, character: vulture-sam }
    - { role: outlaw }
  phase: start
  steps:
    - 0 copy 2
    - 0 play bang at 1
    - 1 pass
    - 1 pass
    - expect: { hand: { 0: 3, 2: 2 }, dead: [1] }

- name: As Willy the Kid she has no limit
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: vera-custer, hand: [bang, bang] }
    - { role: outlaw, character: willy-the-kid }
    - { role: outlaw }
    - { role: renegade }
  phase: start
  steps:
    - 0 copy 1
    - 0 play bang at 1
    - 0 play bang at 1
    - expect: { life: { 1: 2 } }

- name: As Apache Kid she is safe from diamonds
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: vera-custer }
    - { role: outlaw, character: apache-kid }
    - { role: outlaw }
    - { role: renegade }
  phase: start
  deck: [beer, beer, bang/2D, bang/2C]
  steps:
    - 0 copy 1
    - 0 end
    - not 1 play bang/2D at 0
    - 1 play bang/2C at 0
    - expect: { waiting: 0 }

- name: As Belle Star she ignores the others' cards
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: vera-custer, hand: [bang] }
    - { role: outlaw, character: belle-star, inPlay: [mustang, barrel] }
    - { role: outlaw }
    - { role: renegade }
  phase: start
  steps:
    - 0 copy 1
    - 0 play bang at 1
    - expect: { life: { 1: 3 } }

- name: As Bill Noface she draws by her own wounds
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: vera-custer, life: 1 }
    - { role: outlaw, character: bill-noface }
    - { role: outlaw }
    - { role: renegade }
  phase: start
  steps:
    - 0 copy 1
    - expect: { hand: { 0: 4 } }

- name: As Chuck Wengam she trades life for cards
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: vera-custer }
    - { role: outlaw, character: chuck-wengam }
    - { role: outlaw }
    - { role: renegade }
  phase: start
  steps:
    - 0 copy 1
    - 0 use ability
    - expect: { life: { 0: 3 }, hand: { 0: 4 } }

- name: As Doc Holyday she shoots once for two cards
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: vera-custer, hand: [beer, beer] }
    - { role: outlaw, character: doc-holyday }
    - { role: outlaw }
    - { role: renegade }
  phase: start
  deck: [duel, duel]
  steps:
    - 0 copy 1
    - 0 use ability at 1 pay beer beer
    - not 0 use ability at 1 pay duel duel
    - expect: { life: { 1: 3 } }

- name: As Elena Fuente she dodges with any card
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: vera-custer }
    - { role: outlaw, character: elena-fuente }
    - { role: outlaw }
    - { role: renegade }
  phase: start
  deck: [duel, duel, bang]
  steps:
    - 0 copy 1
    - 0 end
    - 1 play bang at 0
    - 0 play duel
    - expect: { life: { 0: 4 }, waiting: 1 }

- name: As Greg Digger she heals, and so does he
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: vera-custer, life: 1, hand: [bang] }
    - { role: outlaw, character: greg-digger, life: 1 }
    - { role: outlaw }
    - { role: renegade, life: 1 }
  phase: start
  steps:
    - 0 copy 1
    - 0 play bang at 3
    - expect: { life: { 0: 3, 1: 3 } }

- name: As Herb Hunter she draws, and so does he
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: vera-custer, hand: [bang] }
    - { role: outlaw, character: herb-hunter }
    - { role: outlaw }
    - { role: renegade, life: 1 }
  phase: start
  steps:
    - 0 copy 1
    - 0 play bang at 3
    - expect: { hand: { 0: 4, 1: 2 } }

- name: As José Delgado she trades a blue card
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: vera-custer, hand: [scope] }
    - { role: outlaw, character: jose-delgado }
    - { role: outlaw }
    - { role: renegade }
  phase: start
  steps:
    - 0 copy 1
    - 0 use ability pay scope
    - expect: { hand: { 0: 4 } }

- name: As Molly Stark she draws for a Missed!
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: vera-custer }
    - { role: outlaw, character: molly-stark }
    - { role: outlaw }
    - { role: renegade }
  phase: start
  deck: [missed, duel, bang, beer, scope]
  steps:
    - 0 copy 1
    - 0 end
    - 1 play bang at 0
    - 0 play missed
    - expect: { hand: { 0: [duel, scope] } }

- name: As Pat Brennan she takes a card in play
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: vera-custer }
    - { role: outlaw, character: pat-brennan, inPlay: [barrel] }
    - { role: outlaw }
    - { role: renegade }
  phase: start
  steps:
    - 0 copy 1
    - 0 take barrel from 1
    - expect: { hand: { 0: [barrel] } }

- name: As Pixie Pete she draws three
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: vera-custer }
    - { role: outlaw, character: pixie-pete }
    - { role: outlaw }
    - { role: renegade }
  phase: start
  steps:
    - 0 copy 1
    - expect: { hand: { 0: 3 } }

- name: As Sean Mallory she keeps more than her life
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: vera-custer, life: 1, hand: [bang, bang] }
    - { role: outlaw, character: sean-mallory }
    - { role: outlaw }
    - { role: renegade }
  phase: start
  steps:
    - 0 copy 1
    - 0 end
    - expect: { turn: 1, hand: { 0: 4 } }

- name: As Tequila Joe her Beer heals two
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: vera-custer, life: 1, hand: [beer] }
    - { role: outlaw, character: tequila-joe }
    - { role: outlaw }
    - { role: renegade }
  phase: start
  steps:
    - 0 copy 1
    - 0 play beer
    - expect: { life: { 0: 3 } }
