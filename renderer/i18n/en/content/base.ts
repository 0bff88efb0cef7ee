const WEAPON =
  'You hold one weapon at a time: a new one replaces the old. It extends your reach, but does not change distances, so it is no help to Panic!'

export const cards = {
  bang: {
    name: 'BANG!',
    meaning: 'Shoot one player in your reach.',
    rules:
      'They lose 1 life unless they dodge. You may play one BANG! a turn, and one that is dodged still counts. Without a weapon your reach is 1.',
  },
  missed: {
    name: 'Missed!',
    meaning: 'Dodge a shot aimed at you.',
    rules:
      'Keep it in your hand until someone shoots at you. It is no help in a Duel, or against Indians! or Dynamite.',
  },
  beer: {
    name: 'Beer',
    meaning: 'Get 1 life back.',
    rules:
      'Play it in your turn, or at the moment you lose your last life, to stay in the game. It never takes you above your maximum, and does nothing once only two players are left.',
  },
  saloon: {
    name: 'Saloon',
    meaning: 'A round for all: everyone heals 1.',
    rules:
      'Every living player heals 1, up to their maximum. It works with two players left, but cannot save you when you are dying.',
  },
  stagecoach: {
    name: 'Stagecoach',
    meaning: 'Take 2 cards from the deck.',
    rules: 'The new cards go into your hand, and you may play them at once.',
  },
  'wells-fargo': {
    name: 'Wells Fargo',
    meaning: 'Take 3 cards from the deck.',
    rules: 'The new cards go into your hand, and you may play them at once.',
  },
  'general-store': {
    name: 'General Store',
    meaning: 'Cards go face up. Everyone picks one.',
    rules: 'One card is turned up for each living player. You pick first, then the others clockwise.',
  },
  panic: {
    name: 'Panic!',
    meaning: 'Steal a card at distance 1.',
    rules:
      'Take a card in play of your choice, or a random card from their hand. Weapons do not extend it, but a Scope does. You may also take back a card of your own.',
  },
  'cat-balou': {
    name: 'Cat Balou',
    meaning: 'Knock one card away from anyone.',
    rules:
      'Discard a card in play of your choice, or a random card from their hand, at any distance. You may aim it at yourself.',
  },
  gatling: {
    name: 'Gatling',
    meaning: 'Shoot everyone else at once.',
    rules:
      'Each of the others must dodge or lose 1 life, clockwise and at any distance. It does not use up your BANG! for the turn.',
  },
  indians: {
    name: 'Indians!',
    meaning: 'Others spend a BANG! or lose 1 life.',
    rules: 'Each of the others chooses in turn, clockwise and at any distance. Missed! and Barrel are no help.',
  },
  duel: {
    name: 'Duel',
    meaning: 'Trade BANG! cards. Run dry: lose 1 life.',
    rules:
      'Challenge anyone, at any distance. You discard BANG! cards in turn, your opponent first, and whoever stops loses 1 life. Missed! and Barrel are no help. These cards do not use up your BANG! for the turn.',
  },
  barrel: {
    name: 'Barrel',
    meaning: 'Shot at? Flip a heart to dodge.',
    rules:
      'Once for each shot at you, you may flip the top card of the deck. A heart counts as one Missed! If it fails, you can still dodge with a card.',
  },
  scope: {
    name: 'Scope',
    meaning: 'Everyone is 1 closer to you.',
    rules:
      'You see the others 1 closer, but never nearer than 1. It helps both BANG! and Panic!, and does not change how they see you. Older editions call it the Appaloosa.',
  },
  mustang: {
    name: 'Mustang',
    meaning: 'You are 1 farther from everyone.',
    rules: 'The others see you 1 farther away. It does not change how you see them.',
  },
  jail: {
    name: 'Jail',
    meaning: 'They flip a heart or miss a turn.',
    rules:
      'Put it on anyone but the Sheriff, at any distance. When their turn begins they flip a card: a heart frees them, and anything else costs the turn. Either way the Jail is discarded. A prisoner can still answer attacks.',
  },
  dynamite: {
    name: 'Dynamite',
    meaning: 'Spade 2–9 costs 3 life. Else it moves on.',
    rules:
      'Lay it in front of you. Whoever has it flips a card when their turn begins: on the 2 to 9 of spades it explodes and they lose 3 life. Otherwise it passes clockwise to the next player who has none.',
  },
  volcanic: {
    name: 'Volcanic',
    meaning: 'Reach 1. Fire every BANG! you like.',
    rules:
      'While it is in front of you, you may play any number of BANG! cards a turn. You hold one weapon at a time: a new one replaces the old.',
  },
  schofield: { name: 'Schofield', meaning: 'Your shots reach distance 2.', rules: WEAPON },
  remington: { name: 'Remington', meaning: 'Your shots reach distance 3.', rules: WEAPON },
  'rev-carabine': { name: 'Rev. Carabine', meaning: 'Your shots reach distance 4.', rules: WEAPON },
  winchester: { name: 'Winchester', meaning: 'Your shots reach distance 5.', rules: WEAPON },
}

export const characters = {
  'bart-cassidy': {
    name: 'Bart Cassidy',
    meaning: 'Draws a card for each life he loses.',
    rules: 'He draws only if he survives the hit, so the cards come too late to save him.',
  },
  'black-jack': {
    name: 'Black Jack',
    meaning: 'Shows his second draw. If it is red, he draws a third.',
    rules:
      'In his draw phase everyone sees his second card. A heart or a diamond earns him one more, which stays hidden.',
  },
  'calamity-janet': {
    name: 'Calamity Janet',
    meaning: 'Her BANG! and Missed! cards stand in for each other.',
    rules: 'That holds in a Duel and against Indians! too. A Missed! that she fires counts as her BANG! for the turn.',
  },
  'el-gringo': {
    name: 'El Gringo',
    meaning: 'Steals a card from whoever hurts him.',
    rules:
      'For each life that another player costs him he takes a random card from that player’s hand, if he survives. Dynamite, and a Duel that he began, give him nothing.',
  },
  'jesse-jones': {
    name: 'Jesse Jones',
    meaning: 'May draw his first card from another player’s hand.',
    rules: 'The card is taken at random, at any distance. His second card comes from the deck.',
  },
  jourdonnais: {
    name: 'Jourdonnais',
    meaning: 'Has a Barrel built in: a heart dodges a shot.',
    rules:
      'Once for each shot at him he may flip a card, and a heart counts as one Missed! With a real Barrel too, he gets two tries.',
  },
  'kit-carlson': {
    name: 'Kit Carlson',
    meaning: 'Looks at three cards and keeps two.',
    rules: 'In his draw phase he sees the top three cards of the deck, and puts one of them back on top.',
  },
  'lucky-duke': {
    name: 'Lucky Duke',
    meaning: 'Flips two cards for a check, and picks one.',
    rules: 'For Barrel, Jail and Dynamite he turns up two cards and chooses which counts. Both are discarded.',
  },
  'paul-regret': {
    name: 'Paul Regret',
    meaning: 'Hard to reach: always 1 farther from everyone.',
    rules: 'He has a Mustang built in. With a real one too, the others see him 2 farther away.',
  },
  'pedro-ramirez': {
    name: 'Pedro Ramirez',
    meaning: 'May draw his first card from the discard pile.',
    rules: 'He may take the top card of the discard pile. His second card comes from the deck.',
  },
  'rose-doolan': {
    name: 'Rose Doolan',
    meaning: 'Sharp eyes: everyone is 1 closer to her.',
    rules: 'She has a Scope built in. With a real one too, she sees the others 2 closer.',
  },
  'sid-ketchum': {
    name: 'Sid Ketchum',
    meaning: 'Discards two cards to heal 1, at any time.',
    rules:
      'He may do it as often as he likes, in anyone’s turn and even when dying. Unlike Beer, it works with two players left.',
  },
  'slab-the-killer': {
    name: 'Slab the Killer',
    meaning: 'His BANG! takes two Missed! to dodge.',
    rules: 'A lucky Barrel counts as one of the two. His other shots, such as a Gatling, need only one.',
  },
  'suzy-lafayette': {
    name: 'Suzy Lafayette',
    meaning: 'Draws a card whenever her hand is empty.',
    rules: 'She draws the moment her last card is gone. In a Duel she waits until it is over.',
  },
  'vulture-sam': {
    name: 'Vulture Sam',
    meaning: 'Takes the cards of every eliminated player.',
    rules:
      'Their hand and their cards in play all go into his hand. As a Sheriff who kills a Deputy, he takes them first and then pays the penalty.',
  },
  'willy-the-kid': {
    name: 'Willy the Kid',
    meaning: 'Fires as many BANG! cards as he likes.',
    rules: 'The limit of one BANG! a turn does not apply to him, whatever his weapon.',
  },
}
