- name: One name and one weapon hold for each character
  players: 2
  seats: [{ hand: [barrel, winchester], inPlay: [barrel, schofield] }, { inPlay: [remington] }, {}, {}]
  steps:
    - not 0 play barrel
    - not 0 play barrel at 2
    - 0 play barrel at 1
    - 0 play winchester at 1
    - expect: { inPlay: { 0: [barrel, schofield], 1: [barrel, winchester] }, discardTop: remington }
- name: A covered character's weapon and Scope do not serve the exposed one
  players: 2
  seats: [{ hand: [bang] }, { inPlay: [winchester, scope] }, {}, {}]
  steps:
    - not 0 play bang at 2
    - 0 play bang at 1
- name: A Dynamite can be laid on the partner, and a Jail on anyone
  players: 2
  seats: [{ hand: [dynamite, jail] }, {}, {}, {}]
  steps:
    - 0 play dynamite at 1
    - 0 play jail at 1
    - expect: { inPlay: { 1: [dynamite, jail] } }
- name: A covered character's green cards only answer shots at that character
  players: 2
  sets: [base, dodge-city]
  seats: [{ hand: [gatling] }, { inPlay: [canteen] }, { hand: [beer] }, { inPlay: [iron-plate] }]
  steps:
    - not 0 use canteen
    - not 1 use canteen
    - 0 play gatling
    - not 2 use iron-plate
    - 2 pass
    - 3 use iron-plate
    - expect: { life: { 1: 3, 2: 3, 3: 4 } }
- name: Beer heals and saves the exposed character
  players: 2
  seats: [{ life: 2, hand: [beer, duel] }, { life: 2 }, { life: 1, hand: [beer] }, {}]
  steps:
    - 0 play beer
    - 0 play duel at 2
    - 2 pass
    - 2 play beer
    - expect: { life: { 0: 3, 1: 2, 2: 1 } }
- name: Beer does nothing with two characters alive
  players: 2
  seats: [{ life: 2, hand: [beer] }, { dead: true }, {}, { dead: true }]
  steps:
    - 0 play beer
    - expect: { life: { 0: 2 } }
- name: Tequila heals a covered character, and a Saloon all four
  players: 2
  sets: [base, dodge-city]
  seats: [{ life: 1, hand: [tequila, bang, saloon] }, { life: 1 }, { life: 1 }, { life: 1 }]
  steps:
    - 0 play tequila at 1 pay bang
    - 0 play saloon
    - expect: { life: { 0: 2, 1: 3, 2: 2, 3: 2 } }
- name: A General Store has a card for each character, taken clockwise
  players: 2
  seats: [{ hand: [general-store] }, {}, {}, {}]
  exposed: [1, 2]
  deck: [bang, beer, duel, saloon]
  steps:
    - 1 play general-store
    - 1 pick bang
    - 2 pick beer
    - 3 pick duel
    - expect: { hand: { 0: [bang, saloon], 2: [beer, duel] } }
- name: Panic! reaches the hand through the nearer character
  players: 2
  seats: [{ hand: [panic] }, {}, { hand: [beer] }, {}]
  steps:
    - not 0 play panic at 2 take hand
    - not 0 play panic at 1 take hand
    - 0 play panic at 3 take hand
    - expect: { hand: { 0: [beer], 2: 0 } }
- name: A Brawl takes two cards from one hand
  players: 2
  sets: [base, dodge-city]
  seats: [{ hand: [brawl, bang] }, {}, { hand: [beer, duel] }, {}]
  steps:
    - 0 play brawl pay bang
    - 0 take hand from 2
    - 0 take hand from 3
    - expect: { hand: { 2: 0 }, waiting: 0 }
- name: Partners duel from one hand
  players: 2
  seats: [{ hand: [duel, bang, bang] }, {}, {}, {}]
  steps:
    - 0 play duel at 1
    - 1 play bang
    - 0 play bang
    - expect: { life: { 0: 4, 1: 3 }, hand: { 0: 0 } }
- name: Indians! reach the own covered character first
  players: 2
  seats: [{ hand: [indians, bang] }, {}, {}, {}]
  steps:
    - 0 play indians
    - 1 play bang
    - expect: { life: { 0: 4, 1: 4, 2: 3, 3: 3 } }
