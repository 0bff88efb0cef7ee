- name: Don Bell takes one extra turn on a diamond
  sets: &sets [base, high-noon, fistful, gold-rush]
  seats: [{ role: sheriff, character: don-bell }, &outlaw { role: outlaw }, *outlaw, &renegade { role: renegade }]
  deck: [bang/2D, missed, missed, beer/6H, duel]
  steps:
    - 0 end
    - expect: { turn: 0 }
    - 0 end
    - expect: { turn: 1, hand: { 1: [beer, duel] } }
- name: Dutch Will gives up one of the cards that he drew, and under Thirst his only one
  sets: *sets
  events: [thirst]
  seats: [{ role: sheriff, character: dutch-will, hand: [missed] }, *outlaw, *outlaw, *renegade]
  phase: start
  steps:
    - expect: { gold: { 0: 1 }, hand: { 0: [missed] } }
- name: Jacky Murieta shoots for two nuggets, as often as he can pay
  sets: *sets
  seats: [{ role: sheriff, character: jacky-murieta, gold: 3 }, *outlaw, *outlaw, *renegade]
  steps:
    - 0 use ability at 1
    - 0 use ability at 1
    - not 0 use ability at 1
    - expect: { life: { 1: 2 }, gold: { 0: 1 } }
- name: Josh McCloud keeps a black card unasked, and loses one that he could not buy
  sets: *sets
  shop: [rhum, rhum, calumet]
  shopDeck: [boots, pickaxe]
  seats:
    [
      { role: sheriff, character: josh-mccloud, gold: 2 },
      { role: outlaw, character: josh-mccloud, gold: 2 },
      *outlaw,
      *renegade,
    ]
  steps:
    - 0 use ability
    - expect: { inPlay: { 0: [boots] }, gold: { 0: 0 }, waiting: 0 }
- name: Josh McCloud is asked how to use a Bottle, and cannot decline
  sets: *sets
  shop: [rhum, rhum, calumet]
  shopDeck: [bottle]
  seats: [{ role: sheriff, character: josh-mccloud, life: 3, gold: 2 }, *outlaw, *outlaw, *renegade]
  steps:
    - 0 use ability
    - not 0 pass
    - 0 buy bottle as beer
    - expect: { life: { 0: 4 }, gold: { 0: 0 } }
- name: Under The Judge Josh McCloud's black card is discarded, with no refund
  sets: *sets
  event: the-judge
  shop: [rhum, rhum, calumet]
  shopDeck: [boots]
  seats: [{ role: sheriff, character: josh-mccloud, gold: 2 }, *outlaw, *outlaw, *renegade]
  steps:
    - 0 use ability
    - expect: { inPlay: { 0: 0 }, gold: { 0: 0 }, waiting: 0 }
- name: A dying Madam Yto draws for her own Beer before she is asked again
  sets: *sets
  seats:
    [{ role: sheriff, character: madam-yto, life: 2, hand: [beer], inPlay: [dynamite] }, *outlaw, *outlaw, *renegade]
  phase: start
  deck: [missed/2S, beer]
  steps:
    - 0 play beer
    - 0 play beer
    - expect: { life: { 0: 1 } }
- name: Pretty Luzena's first purchase of a turn costs 1 less
  sets: *sets
  shop: [shot-glass, shot-glass, boots]
  seats: [{ role: sheriff, character: pretty-luzena }, *outlaw, *outlaw, *renegade]
  steps:
    - 0 buy shot-glass at 0
    - not 0 buy shot-glass at 0
- name: Raddie Snake draws twice, and a Gold Pan twice more
  sets: *sets
  seats: [{ role: sheriff, character: raddie-snake, gold: 5, inPlay: [gold-pan] }, *outlaw, *outlaw, *renegade]
  steps:
    - 0 use ability
    - 0 use ability
    - not 0 use ability
    - 0 use gold-pan
    - 0 use gold-pan
    - expect: { hand: { 0: 4 } }
- name: Simeon Picos gets a nugget for each life point lost
  sets: *sets
  seats: [{ role: sheriff, character: simeon-picos, inPlay: [dynamite] }, *outlaw, *outlaw, *renegade]
  phase: start
  deck: [missed/2S]
  steps:
    - expect: { gold: { 0: 3 } }
- name: A shadow keeps nuggets, and gives Vulture Sam nothing
  sets: *sets
  options: { shadows: true }
  shop: [boots]
  seats: [{ role: sheriff, character: vulture-sam }, { role: outlaw, dead: true, gold: 4 }, *outlaw, *renegade]
  deck: [barrel, missed]
  steps:
    - 0 end
    - 1 buy boots
    - 1 play barrel
    - 1 end
    - expect: { dead: [1], gold: { 1: 1 }, inPlay: { 1: 0 }, hand: { 0: 0 } }
- name: A shadow Renegade is a Deputy while the law has lost more, and changes sides again
  options: { shadows: true }
  seats: [{ role: sheriff }, { role: renegade, dead: true }, { role: outlaw, life: 1 }, *outlaw]
  turn: 1
  phase: start
  deck: [bang, missed, missed, missed, missed]
  steps:
    - expect: { role: { 1: deputy } }
    - 1 play bang at 2
    - 1 end
    - 2 end
    - 3 end
    - 0 end
    - expect: { role: { 1: outlaw }, turn: 1 }
- name: Shadows still play when only the Sheriff and a Renegade live, and one who kills the Sheriff wins for the Outlaws
  options: { shadows: true }
  seats: [{ role: sheriff, life: 1 }, { role: outlaw, dead: true }, { role: outlaw, dead: true }, *renegade]
  deck: [bang]
  steps:
    - 0 end
    - 1 play bang at 0
    - expect: { winners: [1, 2] }
