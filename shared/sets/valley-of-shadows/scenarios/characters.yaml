- name: Black Flower shoots one club a turn, beside her BANG!
  sets: &sets [base, dodge-city, high-noon, valley-of-shadows]
  seats:
    - { role: sheriff, character: black-flower, hand: [duel/8C, bang/2C, bang/3C, beer/6H] }
    - &outlaw { role: outlaw }
    - *outlaw
    - &renegade { role: renegade }
  steps:
    - not 0 use ability at 1 pay beer
    - 0 use ability at 1 pay duel
    - not 0 use ability at 1 pay bang
    - 0 play bang at 1
    - expect: { life: { 1: 2 } }
- name: Colorado Bill's spade leaves no answer
  sets: *sets
  seats:
    - { role: sheriff, character: colorado-bill, hand: [bang, bang], inPlay: [volcanic] }
    - { role: outlaw, hand: [missed], inPlay: [barrel] }
    - *outlaw
    - *renegade
  deck: [missed/2S, beer/6H]
  steps:
    - 0 play bang at 1
    - expect: { life: { 1: 3 }, waiting: 0 }
    - 0 play bang at 1
    - 1 play missed
- name: Der Spot's Gatling is no BANG! card, so Escape works
  sets: *sets
  seats:
    [
      { role: sheriff, character: der-spot-burst-ringer, hand: [bang] },
      { role: outlaw, hand: [escape] },
      *outlaw,
      *renegade,
    ]
  steps:
    - 0 play bang as gatling
    - 1 play escape
    - expect: { life: { 1: 4, 2: 3 } }
- name: The Sermon stops Der Spot
  sets: *sets
  event: the-sermon
  seats: [{ role: sheriff, character: der-spot-burst-ringer, hand: [bang] }, *outlaw, *outlaw, *renegade]
  steps:
    - not 0 play bang as gatling
- name: Evelyn Shebang draws one card fewer for each shot, and under Thirst has only one
  sets: *sets
  events: [thirst]
  seats: [{ role: sheriff, character: evelyn-shebang }, *outlaw, *outlaw, *renegade]
  phase: start
  steps:
    - not 0 use ability at 1 and 3
    - 0 use ability at 1
    - expect: { life: { 1: 3 }, hand: { 0: 0 } }
- name: Henry Block shoots first, and if the taker dies the card stays
  sets: *sets
  seats:
    - { role: sheriff, hand: [panic] }
    - { role: outlaw, character: henry-block, inPlay: [scope, barrel] }
    - { role: deputy, life: 1, hand: [cat-balou] }
    - *renegade
  deck: [beer, beer, missed, missed]
  steps:
    - 0 play panic at 1 take scope
    - expect: { life: { 0: 4 }, hand: { 0: [scope] } }
    - 0 end
    - 1 end
    - 2 play cat-balou at 1 take barrel
    - 2 pass
    - 2 pass
    - expect: { dead: [2], inPlay: { 1: [barrel] } }
- name: Henry Block does not fire at El Gringo
  sets: *sets
  seats:
    [
      { role: sheriff, character: henry-block, hand: [bang, beer] },
      { role: outlaw, character: el-gringo },
      *outlaw,
      *renegade,
    ]
  steps:
    - 0 play bang at 1
    - expect: { life: { 1: 2 }, hand: { 1: [beer] }, waiting: 0 }
- name: Lemonade Jim may heal after another's useless Beer
  sets: *sets
  seats:
    [
      { role: sheriff, hand: [beer] },
      { role: outlaw, character: lemonade-jim, life: 2, hand: [duel] },
      *outlaw,
      *renegade,
    ]
  steps:
    - 0 play beer
    - 1 use ability pay duel
    - expect: { life: { 1: 3 }, waiting: 0 }
- name: Mick Defender escapes Indians! with a Missed!
  sets: *sets
  seats:
    [{ role: sheriff, hand: [indians] }, { role: outlaw, character: mick-defender, hand: [missed] }, *outlaw, *renegade]
  steps:
    - 0 play indians
    - 1 play missed
    - expect: { life: { 1: 4, 2: 3 } }
- name: Tuco Franziskaner draws two more with no blue card, whatever green he has
  sets: *sets
  seats:
    - { role: sheriff, character: tuco-franziskaner, inPlay: [knife] }
    - { role: outlaw, character: vera-custer, inPlay: [scope] }
    - *outlaw
    - *renegade
  phase: start
  steps:
    - 0 end
    - 1 copy 0
    - expect: { hand: { 0: 4, 1: 2 } }
