- name: Bone Orchard brings a lone player back with their role, ahead of Ghost Town
  sets: &sets [base, dodge-city, high-noon, fistful, wild-west-show]
  show: bone-orchard
  event: ghost-town
  seats:
    - { role: sheriff }
    - { role: outlaw, dead: true }
    - &outlaw { role: outlaw }
    - &renegade { role: renegade }
  steps:
    - 0 end
    - expect: { dead: [], life: { 1: 1 }, role: { 1: outlaw }, hand: { 1: 2 } }
- name: Dead Man comes before Bone Orchard
  sets: *sets
  show: bone-orchard
  event: dead-man
  seats: [{ role: sheriff }, { role: outlaw, dead: true }, *outlaw, *renegade]
  steps:
    - 0 end
    - expect: { life: { 1: 2 }, hand: { 1: 4 } }
- name: Darling Valentine swaps a jailed player's hand, after High Noon
  sets: *sets
  show: darling-valentine
  event: high-noon-event
  seats: [{ role: sheriff }, { role: outlaw, life: 1, hand: [beer, missed], inPlay: [jail] }, *outlaw, *renegade]
  turn: 1
  phase: start
  deck: [panic, duel/8C]
  steps:
    - 1 play beer
    - expect: { hand: { 1: [panic] }, turn: 2 }
- name: A forced card is its holder's, may aim at the forcer, and a miss spends the try
  sets: *sets
  show: dorothy-rage
  seats: [{ role: sheriff }, { role: outlaw, character: molly-stark, hand: [bang, beer] }, *outlaw, *renegade]
  deck: [missed, missed]
  steps:
    - not 0 force 2 play bang at 1
    - not 0 force 1 play bang at 3
    - not 0 force 1 play whisky
    - 0 force 1 play bang at 0
    - expect: { life: { 0: 4 }, hand: { 1: [beer] } }
    - 0 end
    - 1 end
    - 2 force 1 play gatling
    - not 2 force 1 play beer
    - expect: { hand: { 1: 3 } }
- name: The Sermon bans a forced BANG!
  sets: *sets
  show: dorothy-rage
  event: the-sermon
  seats: [{ role: sheriff }, { role: outlaw, hand: [bang] }, *outlaw, *renegade]
  steps:
    - not 0 force 1 play bang at 2
- name: Gag's damage waits for a moment between the cards
  sets: *sets
  show: gag
  seats: [{ role: sheriff, hand: [bang] }, { role: outlaw, hand: [missed] }, *outlaw, *renegade]
  steps:
    - not 2 use show at 2
    - 0 play bang at 1
    - 3 use show at 2
    - expect: { life: { 2: 4 } }
    - 1 play missed
    - expect: { life: { 2: 3 } }
- name: Helena Zontero changes nothing under Curse
  sets: *sets
  shows: [helena-zontero]
  event: curse
  seats: [{ role: sheriff, hand: [wells-fargo] }, { role: deputy }, *outlaw, *outlaw, *renegade]
  deck: [bang, bang, bang, beer/6H]
  steps:
    - 0 play wells-fargo
    - expect: { show: helena-zontero, discardTop: beer, role: { 1: deputy, 2: outlaw, 3: outlaw, 4: renegade } }
- name: Pony Express turns no show event
  sets: *sets
  shows: [gag]
  seats: [{ role: sheriff, inPlay: [pony-express] }, *outlaw, *outlaw, *renegade]
  steps:
    - 0 use pony-express
    - expect: { show: [] }
- name: An opener whom Lady Rose swapped is passed over with no reveal, and cannot be swapped again
  sets: *sets
  show: lady-rose-of-texas
  events: [thirst]
  seats: [{ role: sheriff }, *outlaw, *outlaw, *renegade]
  turn: 1
  steps:
    - 1 use show
    - 1 end
    - expect: { order: [0, 2, 3, 1], turn: 2, event: [] }
    - not 2 use show
- name: Lady Rose marks an eliminated seat between the two, which then has no return
  sets: *sets
  show: lady-rose-of-texas
  event: ghost-town
  seats: [{ role: sheriff }, *outlaw, { role: deputy, dead: true }, *outlaw, *renegade]
  turn: 3
  steps:
    - 3 use show
    - 3 end
    - expect: { order: [0, 3, 2, 1, 4], turn: 4 }
- name: Miss Susanna counts cards played before she came, and hurts a player who played fewer than three
  sets: *sets
  shows: [miss-susanna]
  seats: [{ role: sheriff, hand: [barrel, stagecoach] }, { role: outlaw, inPlay: [canteen] }, *outlaw, *renegade]
  deck: [scope, missed, beer, mustang]
  steps:
    - 0 play barrel
    - 0 play stagecoach
    - 0 play scope
    - 0 end
    - 1 use canteen
    - 1 play beer
    - 1 play mustang
    - 1 end
    - expect: { life: { 0: 5, 1: 3 } }
- name: Under Sacagaway every hand is open, and a player is asked as usual
  sets: *sets
  show: sacagaway
  seats: [{ role: sheriff, hand: [bang] }, { role: outlaw, hand: [duel] }, *outlaw, *renegade]
  steps:
    - 0 play bang at 1
    - expect: { waiting: 1, openHands: [0, 1, 2, 3] }
- name: In a Showdown any card does for a Duel, the limit holds, and Big Spencer dodges with a BANG!
  sets: *sets
  show: showdown
  seats:
    - { role: sheriff, character: calamity-janet, hand: [bang, barrel, scope, duel] }
    - { role: outlaw, character: big-spencer, hand: [bang, missed, beer] }
    - *outlaw
    - *renegade
  steps:
    - not 0 play bang at 1
    - 0 play barrel as bang at 1
    - not 1 play missed
    - 1 play bang
    - not 0 play scope as bang at 1
    - 0 play duel at 1
    - 1 play beer
    - 0 play scope
    - 1 pass
    - expect: { life: { 1: 8 }, inPlay: { 0: 0 } }
- name: Under the last show the Sheriff's death ends nothing
  sets: *sets
  show: wild-west-show-event
  seats: [{ role: sheriff, life: 1 }, { role: outlaw, hand: [bang] }, *outlaw, *renegade]
  turn: 1
  steps:
    - 1 play bang at 0
    - expect: { dead: [0], winners: [] }
- name: Under the last show, killing one's target at a table of three ends nothing
  sets: *sets
  show: wild-west-show-event
  seats: [{ role: deputy, hand: [bang] }, *outlaw, { role: renegade, life: 1 }]
  steps:
    - 0 play bang at 2
    - expect: { dead: [2], winners: [], hand: { 0: 3 } }
