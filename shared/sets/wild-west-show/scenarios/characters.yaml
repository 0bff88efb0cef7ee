- name: Big Spencer cannot use a Missed!, but a Dodge works
  sets: &sets [base, dodge-city, high-noon, fistful, wild-west-show]
  seats:
    - { role: sheriff, hand: [bang] }
    - { role: outlaw, character: big-spencer, hand: [missed, dodge] }
    - &outlaw { role: outlaw }
    - &renegade { role: renegade }
  steps:
    - 0 play bang at 1
    - not 1 play missed
    - 1 play dodge
    - expect: { life: { 1: 9 } }
- name: Under Hangover Big Spencer may play Missed!
  sets: *sets
  event: hangover
  seats: [{ role: sheriff, hand: [bang] }, { role: outlaw, character: big-spencer, hand: [missed] }, *outlaw, *renegade]
  steps:
    - 0 play bang at 1
    - 1 play missed
- name: Flint Westwood takes Suzy Lafayette's only card, she draws, and then gets his
  sets: *sets
  seats:
    - { role: sheriff, character: flint-westwood, hand: [duel, missed] }
    - { role: outlaw, character: suzy-lafayette, hand: [beer] }
    - *outlaw
    - *renegade
  deck: [panic]
  steps:
    - not 0 use ability at 2 pay duel
    - 0 use ability at 1 pay duel
    - not 0 use ability at 1 pay missed
    - expect: { hand: { 0: [missed, beer], 1: [panic, duel] } }
- name: Gary Looter takes others' discards, under Abandoned Mine too, and not his own
  sets: *sets
  event: abandoned-mine
  seats:
    - { role: sheriff, life: 1, hand: [duel, beer] }
    - { role: outlaw, character: gary-looter, life: 2 }
    - *outlaw
    - *renegade
  deck: [missed, missed]
  steps:
    - 0 end
    - 0 discard duel
    - expect: { hand: { 1: [duel, missed, missed] } }
    - 1 end
    - 1 discard duel
    - expect: { hand: { 1: 2 } }
- name: Greygory Deck's Jesse Jones and Pedro Ramirez make one question
  sets: *sets
  nextCharacters: [jesse-jones, pedro-ramirez]
  seats: [{ role: sheriff, character: greygory-deck }, { role: outlaw, hand: [beer] }, *outlaw, *renegade]
  phase: start
  discard: [duel]
  deck: [missed]
  steps:
    - 0 pass
    - 0 draw discard
    - expect: { hand: { 0: [duel, missed], 1: [beer] } }
    - not 0 draw 1
- name: After Greygory Deck's card from a hand, his Kit Carlson keeps one of three
  sets: *sets
  nextCharacters: [kit-carlson, jesse-jones]
  seats: [{ role: sheriff, character: greygory-deck }, { role: outlaw, hand: [beer] }, *outlaw, *renegade]
  phase: start
  deck: [missed, duel, panic]
  steps:
    - 0 pass
    - 0 draw 1
    - 0 return missed
    - 0 return duel
    - expect: { hand: { 0: [beer, panic] }, deckTop: missed }
- name: Greygory Deck's Black Jack shows the second card that Kit Carlson keeps
  sets: *sets
  nextCharacters: [kit-carlson, black-jack]
  seats: [{ role: sheriff, character: greygory-deck }, *outlaw, *outlaw, *renegade]
  phase: start
  deck: [missed/2S, duel/8C, beer/6H]
  steps:
    - 0 pass
    - 0 return duel
    - expect: { hand: { 0: [missed, beer, duel] } }
- name: Vera Custer is dealt a pair of her own
  sets: *sets
  nextCharacters: [paul-regret, lucky-duke, willy-the-kid, rose-doolan]
  seats: [{ role: sheriff, character: vera-custer }, { role: outlaw, character: greygory-deck }, *outlaw, *renegade]
  phase: start
  deck: [bang, bang]
  steps:
    - 0 copy 1
    - 0 play bang at 2
    - 0 play bang at 2
    - expect: { life: { 2: 2 } }
- name: John Pain takes a check's card once the shot is settled, and Lucky Duke's only while he has room
  sets: *sets
  seats:
    - { role: sheriff, hand: [bang] }
    - { role: outlaw, character: lucky-duke, hand: [missed], inPlay: [barrel] }
    - { role: outlaw, character: john-pain, hand: [beer, beer, beer, beer, beer] }
    - *renegade
  deck: [duel/8C, panic/8D]
  steps:
    - 0 play bang at 1
    - 1 use barrel
    - 1 pick panic
    - expect: { hand: { 2: 5 }, waiting: 1 }
    - 1 play missed
    - expect: { hand: { 2: [beer, beer, beer, beer, beer, duel] } }
- name: John Pain takes the card that keeps him in Jail
  sets: *sets
  seats: [{ role: sheriff }, { role: outlaw, character: john-pain, inPlay: [jail] }, *outlaw, *renegade]
  turn: 1
  phase: start
  deck: [duel/8C]
  steps:
    - expect: { hand: { 1: [duel] }, turn: 2 }
- name: Lee Van Kliff repeats once, past the BANG! limit, and pays nothing again
  sets: *sets
  shows: [gag]
  seats:
    - { role: sheriff, character: lee-van-kliff, life: 1, hand: [bang, bang, bang, bang, whisky, missed, barrel] }
    - *outlaw
    - *outlaw
    - *renegade
  steps:
    - 0 play bang at 1
    - 0 use ability at 3 pay bang
    - not 0 use ability at 3 pay bang
    - 0 play whisky pay missed
    - 0 use ability pay bang
    - 0 play barrel
    - not 0 use ability pay bang
    - expect: { life: { 0: 5, 1: 3, 3: 3 } }
- name: Lee Van Kliff's repeat of a Stagecoach turns no second show event
  sets: *sets
  shows: [gag, showdown]
  seats: [{ role: sheriff, character: lee-van-kliff, hand: [stagecoach, bang] }, *outlaw, *outlaw, *renegade]
  steps:
    - 0 play stagecoach
    - 0 use ability pay bang
    - expect: { show: gag, hand: { 0: 4 } }
- name: Teren Kill survives on anything but a spade, and then nobody is rewarded
  sets: *sets
  seats:
    [{ role: sheriff, hand: [bang, gatling] }, { role: outlaw, character: teren-kill, life: 1 }, *outlaw, *renegade]
  deck: [duel/8C, beer, missed/2S]
  steps:
    - 0 play bang at 1
    - expect: { life: { 1: 1 }, hand: { 0: 1, 1: [beer] } }
    - 0 play gatling
    - 1 pass
    - 1 pass
    - expect: { dead: [1], hand: { 0: 3 } }
- name: Youl Grinner counts hands before any gift, and an only card is given unasked
  sets: *sets
  seats:
    - { role: sheriff, character: youl-grinner }
    - { role: outlaw, hand: [beer, duel] }
    - { role: outlaw, hand: [panic] }
    - *renegade
  phase: start
  deck: [missed, missed]
  steps:
    - 1 give duel
    - expect: { hand: { 0: [duel, panic, missed, missed], 1: [beer], 2: 0 } }
- name: Vera Custer can collect as Youl Grinner in the turn in which she copies him
  sets: *sets
  seats:
    [
      { role: sheriff, character: vera-custer },
      { role: outlaw, character: youl-grinner, hand: [beer] },
      *outlaw,
      *renegade,
    ]
  phase: start
  steps:
    - 0 copy 1
    - expect: { hand: { 0: 3, 1: 0 } }
