- name: A covered character's ability does not serve the exposed one
  players: 2
  seats: [{ hand: [bang, bang] }, { character: willy-the-kid }, {}, {}]
  steps:
    - 0 play bang at 3
    - not 0 play bang at 3
- name: An engaged character's ability works, and the partner's does not
  players: 2
  seats:
    [{ hand: [gatling] }, { dead: true }, { character: calamity-janet, hand: [bang, bang] }, { character: jourdonnais }]
  deck: [beer]
  steps:
    - 0 play gatling
    - not 2 use ability
    - 2 play bang
    - not 3 play bang
    - 3 use ability
    - expect: { life: { 2: 4, 3: 4 }, hand: { 2: [bang] } }
- name: Paul Regret and Apache Kid are as safe in cover as out of it
  players: 2
  sets: [base, dodge-city]
  seats: [{ hand: [bang/AS, duel/QD] }, { character: apache-kid }, {}, { character: paul-regret }]
  steps:
    - not 0 play bang at 3
    - not 0 play duel at 1
    - 0 play duel at 3
- name: Rose Doolan's sight does not help her against her own partner, whom aiming would engage
  players: 2
  seats: [{ character: rose-doolan, hand: [bang] }, { inPlay: [mustang] }, {}, {}]
  steps:
    - not 0 play bang at 1
    - 0 play bang at 2
- name: Slab the Killer's partner needs only one Missed! against him
  players: 2
  seats: [{ character: slab-the-killer, hand: [bang, missed] }, {}, {}, {}]
  steps:
    - 0 play bang at 1
    - 1 play missed
    - expect: { life: { 1: 4 }, waiting: 0 }
- name: A covered Suzy Lafayette draws only once she is engaged
  players: 2
  seats: [{ hand: [bang] }, {}, {}, { character: suzy-lafayette }]
  deck: [missed, beer]
  steps:
    - expect: { hand: { 2: 0 } }
    - 0 play bang at 3
    - 3 play missed
    - expect: { life: { 3: 4 }, hand: { 2: [beer] } }
- name: Suzy Lafayette draws on being engaged by a Duel
  players: 2
  seats: [{ hand: [duel] }, {}, {}, { character: suzy-lafayette }]
  deck: [bang, beer]
  steps:
    - 0 play duel at 3
    - 3 play bang
    - expect: { life: { 0: 3, 3: 4 }, hand: { 2: [beer] } }
- name: Suzy Lafayette draws on being exposed
  players: 2
  seats: [{}, { character: suzy-lafayette }, {}, {}]
  phase: start
  steps:
    - 0 expose 1
    - expect: { hand: { 0: 3 } }
- name: Suzy Lafayette draws when her partner's engagement ends, and not before
  players: 2
  seats: [{ character: slab-the-killer, hand: [bang] }, {}, { character: suzy-lafayette, hand: [missed] }, {}]
  deck: [missed]
  steps:
    - 0 play bang at 3
    - 3 play missed
    - expect: { life: { 3: 3 }, hand: { 2: [missed] }, waiting: 0 }
- name: A covered Sid Ketchum heals only while engaged, and so can save himself
  players: 2
  seats: [{ hand: [bang] }, {}, { hand: [duel, panic] }, { character: sid-ketchum, life: 1 }]
  steps:
    - not 3 use ability pay duel panic
    - 0 play bang at 3
    - 3 pass
    - 3 use ability pay duel panic
    - expect: { life: { 3: 1 }, dead: [] }
- name: A covered El Gringo takes from the other player, and nothing from his own
  players: 2
  seats: [{ hand: [bang, beer] }, {}, { hand: [duel] }, { character: el-gringo }]
  deck: [scope, barrel]
  steps:
    - 0 play bang at 3
    - 3 pass
    - expect: { hand: { 0: 0, 2: [duel, beer] } }
    - 0 end
    - 2 expose 2
    - 2 play duel at 3
    - 3 pass
    - expect: { life: { 3: 1 }, hand: { 2: [beer, scope, barrel] } }
- name: Jesse Jones draws from the other player's hand alone
  players: 2
  seats: [{ character: jesse-jones, hand: [bang] }, {}, { hand: [beer] }, {}]
  phase: start
  deck: [duel]
  steps:
    - 0 expose 0
    - not 0 draw 1
    - 0 draw 3
    - expect: { hand: { 0: [bang, beer, duel], 2: 0 } }
- name: Jesse Jones is not asked on account of his own hand
  players: 2
  seats: [{ character: jesse-jones, hand: [bang] }, {}, {}, {}]
  phase: start
  steps:
    - 0 expose 0
    - expect: { hand: { 0: 3 } }
- name: Molly Stark draws in the other player's turn, and not in her partner's
  players: 2
  sets: [base, dodge-city]
  seats: [{ hand: [bang, missed, missed] }, { character: molly-stark }, {}, {}]
  deck: [bang, duel, beer]
  steps:
    - 0 play bang at 1
    - 1 play missed
    - expect: { hand: { 0: [missed] } }
    - 0 end
    - 2 expose 2
    - 2 play bang at 1
    - 1 play missed
    - expect: { hand: { 0: [beer] } }
- name: Belle Star switches off the other side's cards, but not those of her engaged partner
  players: 2
  sets: [base, dodge-city]
  seats: [{ character: belle-star, hand: [gatling] }, { inPlay: [barrel] }, {}, { inPlay: [barrel] }]
  deck: [beer]
  steps:
    - 0 play gatling
    - 1 use barrel
    - expect: { life: { 1: 4, 2: 3, 3: 3 }, waiting: 0 }
- name: Pat Brennan takes from his partner, and engages nobody
  players: 2
  sets: [base, dodge-city]
  seats: [{ character: pat-brennan }, { character: suzy-lafayette, inPlay: [barrel] }, {}, {}]
  phase: start
  steps:
    - 0 expose 0
    - 0 take barrel from 1
    - expect: { hand: { 0: [barrel] } }
- name: Vera Custer copies a covered character once exposed, until her player's next turn
  players: 2
  sets: [base, dodge-city]
  seats: [{ hand: [bang, bang] }, { character: vera-custer }, {}, { character: paul-regret }]
  phase: start
  deck: [scope, barrel, bang, duel]
  steps:
    - 0 expose 1
    - 1 copy 3
    - 1 play barrel
    - 1 end
    - 2 expose 2
    - not 2 play bang at 1
    - 2 end
    - 1 expose 0
    - 0 play scope
    - 0 end
    - 2 expose 2
    - 2 play bang at 1
- name: An exposed Vulture Sam takes the cards in play, and never the hand
  players: 2
  seats: [{ character: vulture-sam, hand: [bang] }, {}, { hand: [duel] }, { life: 1, inPlay: [scope] }]
  steps:
    - 0 play bang at 3
    - 3 pass
    - expect: { dead: [3], hand: { 0: [scope], 2: [duel] } }
- name: A covered Vulture Sam takes nothing
  players: 2
  seats: [{ hand: [bang] }, { character: vulture-sam }, {}, { life: 1, inPlay: [scope] }]
  steps:
    - 0 play bang at 3
    - expect: { dead: [3], hand: { 0: 0 }, discardTop: scope }
- name: A partner is exposed by a death in time to gain by it
  players: 2
  sets: [base, dodge-city]
  seats: [{ character: greg-digger, life: 1, hand: [duel] }, {}, { life: 1 }, { character: herb-hunter }]
  steps:
    - 0 play duel at 2
    - expect: { dead: [2], exposed: [0, 3], life: { 0: 3 }, hand: { 3: 2 } }
- name: An exposed Herb Hunter draws for his covered partner
  players: 2
  sets: [base, dodge-city]
  seats: [{ hand: [duel] }, {}, { character: herb-hunter }, { life: 1 }]
  steps:
    - 0 play duel at 3
    - expect: { dead: [3], hand: { 2: 2 } }
