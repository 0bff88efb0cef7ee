- name: No diamond can aim at Apache Kid
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, hand: [bang/2D, panic/8D, cat-balou/9D, duel/QD, bang/2C], inPlay: [conestoga] }
    - { role: outlaw, character: apache-kid, inPlay: [scope] }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - not 0 play bang/2D at 1
    - not 0 play panic at 1 take scope
    - not 0 play cat-balou at 1 take scope
    - not 0 play duel at 1
    - not 0 use conestoga at 1 take scope
    - 0 play bang/2C at 1
    - expect: { life: { 1: 2 } }

- name: Indians! pass Apache Kid by
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, hand: [indians] }
    - { role: outlaw, character: apache-kid, hand: [bang] }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - 0 play indians
    - expect: { life: { 1: 3, 2: 3, 3: 3 }, hand: { 1: [bang] }, waiting: 0 }

- name: Diamonds answer Apache Kid's shots and count in a Duel with him
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: apache-kid, hand: [bang, duel/8C] }
    - { role: outlaw, hand: [missed/8D, bang/2D] }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - 0 play bang at 1
    - 1 play missed
    - 0 play duel at 1
    - 1 play bang
    - expect: { life: { 0: 3, 1: 4 } }

- name: Apache Kid's own diamonds work on him
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: apache-kid, hand: [cat-balou/9D], inPlay: [dynamite] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - 0 play cat-balou at 0 take dynamite
    - expect: { inPlay: { 0: [] } }

- name: A diamond paid for a Springfield does not shield Apache Kid
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, hand: [springfield, bang/2D] }
    - { role: outlaw, character: apache-kid }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - 0 play springfield at 1 pay bang
    - expect: { life: { 1: 2 } }

- name: Calamity Janet's Missed! of diamonds cannot aim at Apache Kid
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: calamity-janet, hand: [missed/8D] }
    - { role: outlaw, character: apache-kid }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - not 0 play missed at 1
    - 0 play missed at 3
    - expect: { life: { 3: 3 } }

- name: Apache Kid is immune to Doc Holyday only if both cards are diamonds
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: doc-holyday, hand: [bang/2D, bang/3D, beer] }
    - { role: outlaw, character: apache-kid }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - not 0 use ability at 1 pay bang bang
    - 0 use ability at 1 pay bang beer
    - expect: { life: { 1: 2 } }

- name: In Belle Star's turn a Mustang, a Barrel and a green defence do nothing
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: belle-star, hand: [bang] }
    - { role: outlaw, inPlay: [mustang, hideout, barrel, bible] }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - 0 play bang at 1
    - expect: { life: { 1: 3 }, waiting: 0, inPlay: { 1: 4 } }

- name: Against Belle Star a hand card still answers
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: belle-star, hand: [bang] }
    - { role: outlaw, hand: [missed], inPlay: [barrel, sombrero] }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - 0 play bang at 1
    - not 1 use barrel
    - not 1 use sombrero
    - 1 play missed
    - expect: { life: { 1: 4 } }

- name: Built-in abilities still work against Belle Star
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: belle-star, hand: [bang] }
    - { role: outlaw, character: jourdonnais, inPlay: [barrel] }
    - { role: outlaw }
    - { role: renegade, character: paul-regret }
  deck: [beer/7H]
  steps:
    - not 0 play bang at 3
    - 0 play bang at 1
    - not 1 use barrel
    - 1 use ability
    - expect: { life: { 1: 4 } }

- name: Belle Star's own cards work, and the others' work again after her turn
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: belle-star, hand: [bang], inPlay: [schofield] }
    - { role: outlaw }
    - { role: outlaw, inPlay: [barrel] }
    - { role: renegade }
  deck: [bang, duel, beer/7H]
  steps:
    - 0 play bang at 2
    - 0 end
    - 1 play bang at 2
    - 2 use barrel
    - expect: { life: { 2: 3 }, waiting: 1 }

- name: Belle Star cannot jail a prisoner again
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: belle-star, hand: [jail] }
    - { role: outlaw, inPlay: [jail] }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - not 0 play jail at 1
    - 0 play jail at 2
    - expect: { inPlay: { 2: [jail] } }

- name: Bill Noface draws one card at full life
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: bill-noface }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  phase: start
  steps:
    - expect: { hand: { 0: 1 } }

- name: Bill Noface counts the wounds of the Dynamite that just went off
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: bill-noface, inPlay: [dynamite] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  phase: start
  deck: [missed/2S]
  steps:
    - expect: { life: { 0: 2 }, hand: { 0: 4 } }

- name: Chuck Wengam trades life for cards, but never his last
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: chuck-wengam, life: 3 }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - 0 use ability
    - 0 use ability
    - not 0 use ability
    - expect: { life: { 0: 1 }, hand: { 0: 4 } }

- name: Chuck Wengam cannot trade in another turn
  sets: [base, dodge-city]
  seats:
    - { role: sheriff }
    - { role: outlaw, character: chuck-wengam }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - not 1 use ability
    - expect: { life: { 1: 4 } }

- name: Doc Holyday shoots once a turn within reach, beside his BANG!
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: doc-holyday, hand: [bang, beer, beer, duel, duel] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - not 0 use ability at 2 pay beer beer
    - not 0 use ability at 1 pay beer
    - 0 use ability at 1 pay beer beer
    - not 0 use ability at 1 pay duel duel
    - 0 play bang at 1
    - expect: { life: { 1: 2 } }

- name: Elena Fuente dodges with any card, but does not duel with it
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, hand: [bang, duel] }
    - { role: outlaw, character: elena-fuente, hand: [scope, beer] }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - 0 play bang at 1
    - 1 play scope
    - 0 play duel at 1
    - not 1 play beer
    - 1 pass
    - expect: { life: { 1: 2 }, hand: { 1: [beer] }, inPlay: { 1: [] } }

- name: Elena Fuente's Dodge still draws
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, hand: [bang] }
    - { role: outlaw, character: elena-fuente, hand: [dodge] }
    - { role: outlaw }
    - { role: renegade }
  deck: [scope]
  steps:
    - 0 play bang at 1
    - 1 play dodge
    - expect: { hand: { 1: [scope] } }

- name: Greg Digger heals two at an elimination, up to his maximum
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, hand: [bang] }
    - { role: outlaw, life: 1 }
    - { role: outlaw, character: greg-digger, life: 1 }
    - { role: renegade }
  steps:
    - 0 play bang at 1
    - expect: { life: { 2: 3 } }

- name: Greg Digger heals before the Gatling reaches him
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, hand: [gatling] }
    - { role: outlaw, life: 1 }
    - { role: outlaw, character: greg-digger, life: 1 }
    - { role: renegade }
  steps:
    - 0 play gatling
    - expect: { life: { 2: 2 }, dead: [1] }

- name: Herb Hunter draws two on top of his reward
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: herb-hunter, hand: [bang] }
    - { role: outlaw, life: 1 }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - 0 play bang at 1
    - expect: { hand: { 0: 5 } }

- name: Herb Hunter draws when Dynamite kills
  sets: [base, dodge-city]
  seats:
    - { role: sheriff }
    - { role: outlaw, life: 1, inPlay: [dynamite] }
    - { role: outlaw }
    - { role: renegade, character: herb-hunter }
  turn: 1
  phase: start
  deck: [missed/2S]
  steps:
    - expect: { dead: [1], hand: { 3: 2 } }

- name: José Delgado trades a blue card twice a turn
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: jose-delgado, hand: [scope, barrel, jail, knife, beer], inPlay: [mustang] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - not 0 use ability pay beer
    - not 0 use ability pay knife
    - not 0 use ability pay mustang
    - 0 use ability pay scope
    - 0 use ability pay barrel
    - not 0 use ability pay jail
    - expect: { hand: { 0: 7 } }

- name: Molly Stark draws for a Missed!, a BANG! and a Beer outside her turn
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, hand: [bang, indians, punch] }
    - { role: outlaw, character: molly-stark, life: 1, hand: [missed] }
    - { role: outlaw }
    - { role: renegade }
  deck: [bang, beer, scope]
  steps:
    - 0 play bang at 1
    - 1 play missed
    - 0 play indians
    - 1 play bang
    - 0 play punch at 1
    - 1 pass
    - 1 play beer
    - expect: { life: { 1: 1 }, hand: { 1: [scope] } }

- name: Molly Stark's draws wait until the Duel is over
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, hand: [duel, bang, bang] }
    - { role: outlaw, character: molly-stark, hand: [bang, bang] }
    - { role: outlaw }
    - { role: renegade }
  deck: [bang, scope]
  steps:
    - 0 play duel at 1
    - 1 play bang
    - 0 play bang
    - 1 play bang
    - expect: { hand: { 1: [] } }
    - 0 play bang
    - expect: { life: { 1: 3 }, hand: { 1: [bang, scope] } }

- name: Molly Stark draws nothing after a Duel that kills her
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, hand: [duel, bang] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade, character: molly-stark, life: 1, hand: [bang] }
  deck: [beer]
  steps:
    - 0 play duel at 3
    - 3 play bang
    - 0 play bang
    - expect: { dead: [3], deckTop: beer }

- name: Molly Stark draws nothing in her own turn, or for a card that she loses
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: molly-stark, hand: [duel, bang, beer] }
    - { role: outlaw, hand: [bang, cat-balou] }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - 0 play duel at 1
    - 1 play bang
    - 0 play bang
    - 1 pass
    - 0 end
    - 1 play cat-balou at 0 take hand
    - expect: { hand: { 0: [] } }

- name: Pat Brennan takes a card in play in place of his draw
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: pat-brennan }
    - { role: outlaw }
    - { role: outlaw, hand: [beer], inPlay: [mustang] }
    - { role: renegade }
  phase: start
  steps:
    - not 0 take hand from 2
    - 0 take mustang from 2
    - expect: { hand: { 0: [mustang] }, inPlay: { 2: [] }, waiting: 0 }

- name: Pat Brennan may draw as usual
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: pat-brennan }
    - { role: outlaw }
    - { role: outlaw, inPlay: [mustang] }
    - { role: renegade }
  phase: start
  steps:
    - 0 draw deck
    - expect: { hand: { 0: 2 } }

- name: Pat Brennan is not asked when nothing is in play
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: pat-brennan }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  phase: start
  steps:
    - expect: { hand: { 0: 2 } }
    - 0 end

- name: Pixie Pete draws three
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: pixie-pete }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  phase: start
  steps:
    - expect: { hand: { 0: 3 }, life: { 0: 4 } }

- name: Sean Mallory keeps ten cards
  sets: [base, dodge-city]
  seats:
    - {
        role: sheriff,
        character: sean-mallory,
        life: 1,
        hand: [bang, bang, bang, bang, bang, bang, bang, bang, bang, bang, beer],
      }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - 0 end
    - 0 discard beer
    - expect: { turn: 1, hand: { 0: 10 } }

- name: Tequila Joe heals two with a Beer, and one with a Saloon
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: tequila-joe, life: 1, hand: [beer, saloon] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  steps:
    - 0 play beer
    - expect: { life: { 0: 3 } }
    - 0 play saloon
    - expect: { life: { 0: 4 } }

- name: One Beer saves Tequila Joe from Dynamite at two life
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: tequila-joe, life: 2, hand: [beer], inPlay: [dynamite] }
    - { role: outlaw }
    - { role: outlaw }
    - { role: renegade }
  phase: start
  deck: [missed/2S]
  steps:
    - 0 play beer
    - expect: { life: { 0: 1 }, turn: 0 }

- name: A last-card Rag Time refills Suzy Lafayette first
  sets: [base, dodge-city]
  seats:
    - { role: sheriff, character: suzy-lafayette, life: 1, hand: [rag-time, duel] }
    - { role: outlaw }
    - { role: outlaw, hand: [whisky] }
    - { role: renegade }
  steps:
    - 0 play rag-time at 2 take hand pay duel
    - expect: { hand: { 0: [whisky] } }
