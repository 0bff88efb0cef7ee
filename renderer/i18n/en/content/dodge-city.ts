const CLOSE_SHOT =
  'It counts as a shot, so it can be dodged as usual. Weapons do not extend it, and it does not use up your BANG! for the turn.'
const GREEN_DODGE = 'When someone shoots at you, discard it from in front of you. It dodges as a Missed! does.'
const GREEN_SHOT = 'Use it in your turn. The shot can be dodged as usual, and does not use up your BANG! for the turn.'

export const cards = {
  binocular: {
    name: 'Binocular',
    meaning: 'Everyone is 1 closer to you.',
    rules: 'It works like a Scope, and adds to one.',
  },
  hideout: {
    name: 'Hideout',
    meaning: 'You are 1 farther from everyone.',
    rules: 'It works like a Mustang, and adds to one.',
  },
  dodge: {
    name: 'Dodge',
    meaning: 'Dodge a shot, then draw 1 card.',
    rules: 'Keep it in your hand until someone shoots at you. It dodges as a Missed! does.',
  },
  punch: { name: 'Punch', meaning: 'Strike a player at distance 1.', rules: CLOSE_SHOT },
  springfield: {
    name: 'Springfield',
    meaning: 'Pay 1 card: shoot anyone, at any distance.',
    rules:
      'Discard one more card from your hand with it. The shot can be dodged as usual, and does not use up your BANG! for the turn.',
  },
  brawl: {
    name: 'Brawl',
    meaning: 'Pay 1 card: everyone else loses a card.',
    rules:
      'Discard one more card from your hand with it. For each of the others, clockwise, you choose a card in play or a random card from their hand to be discarded.',
  },
  'rag-time': {
    name: 'Rag Time',
    meaning: 'Pay 1 card: steal a card from anyone.',
    rules:
      'Discard one more card from your hand with it. Take a card in play of your choice, or a random card from their hand, at any distance.',
  },
  tequila: {
    name: 'Tequila',
    meaning: 'Pay 1 card: any one player heals 1.',
    rules:
      'Discard one more card from your hand with it. You may choose yourself. It works with two players left, but cannot save anyone who is dying.',
  },
  whisky: {
    name: 'Whisky',
    meaning: 'Pay 1 card: you heal 2.',
    rules:
      'Discard one more card from your hand with it. It works with two players left, but cannot save you when you are dying.',
  },
  bible: { name: 'Bible', meaning: 'Use to dodge a shot, then draw 1.', rules: GREEN_DODGE },
  'iron-plate': { name: 'Iron Plate', meaning: 'Use to dodge a shot.', rules: GREEN_DODGE },
  sombrero: { name: 'Sombrero', meaning: 'Use to dodge a shot.', rules: GREEN_DODGE },
  'ten-gallon-hat': { name: 'Ten Gallon Hat', meaning: 'Use to dodge a shot.', rules: GREEN_DODGE },
  canteen: {
    name: 'Canteen',
    meaning: 'Use to get 1 life back.',
    rules: 'Use it in your turn. It works with two players left, but cannot save you when you are dying.',
  },
  'can-can': {
    name: 'Can Can',
    meaning: 'Use to knock a card away from anyone.',
    rules:
      'Use it in your turn. Discard a card in play of your choice, or a random card from their hand, at any distance.',
  },
  conestoga: {
    name: 'Conestoga',
    meaning: 'Use to steal a card from anyone.',
    rules:
      'Use it in your turn. Take a card in play of your choice, or a random card from their hand, at any distance.',
  },
  'pony-express': {
    name: 'Pony Express',
    meaning: 'Use to take 3 cards from the deck.',
    rules: 'Use it in your turn. You may play the new cards at once.',
  },
  derringer: { name: 'Derringer', meaning: 'Use to shoot at distance 1, then draw 1.', rules: CLOSE_SHOT },
  knife: { name: 'Knife', meaning: 'Use to strike a player at distance 1.', rules: CLOSE_SHOT },
  pepperbox: { name: 'Pepperbox', meaning: 'Use to shoot a player in your reach.', rules: GREEN_SHOT },
  'buffalo-rifle': { name: 'Buffalo Rifle', meaning: 'Use to shoot anyone, at any distance.', rules: GREEN_SHOT },
  howitzer: {
    name: 'Howitzer',
    meaning: 'Use to shoot everyone else at once.',
    rules:
      'Use it in your turn. Each of the others must dodge or lose 1 life, clockwise. It does not use up your BANG! for the turn.',
  },
}

export const characters = {
  'apache-kid': {
    name: 'Apache Kid',
    meaning: 'Other players’ diamonds cannot touch him.',
    rules:
      'Their diamonds cannot be aimed at him, and those aimed at everyone pass him by. Diamonds still count for dodging his shots, and in a Duel.',
  },
  'belle-star': {
    name: 'Belle Star',
    meaning: 'In her turn, others’ cards in play do nothing.',
    rules:
      'Their Barrels, Mustangs and green cards are switched off until her turn ends. Abilities built into a character still work.',
  },
  'bill-noface': {
    name: 'Bill Noface',
    meaning: 'Draws 1 card, plus 1 for each life he is missing.',
    rules: 'This replaces the usual two cards: one at full life, three when he is 2 down.',
  },
  'chuck-wengam': {
    name: 'Chuck Wengam',
    meaning: 'May give up 1 life to draw 2 cards.',
    rules: 'He may do it as often as he likes in his turn, but never with his last life.',
  },
  'doc-holyday': {
    name: 'Doc Holyday',
    meaning: 'Once a turn, discards two cards to shoot.',
    rules:
      'The target must be within reach, and it does not use up his BANG! for the turn. Apache Kid is safe only if both cards are diamonds.',
  },
  'elena-fuente': {
    name: 'Elena Fuente',
    meaning: 'Can dodge with any card in her hand.',
    rules: 'Every card in her hand works as a Missed! when she is shot at.',
  },
  'greg-digger': {
    name: 'Greg Digger',
    meaning: 'Heals 2 whenever another player is eliminated.',
    rules: 'It does not matter who made the kill. He never goes above his maximum.',
  },
  'herb-hunter': {
    name: 'Herb Hunter',
    meaning: 'Draws 2 whenever another player is eliminated.',
    rules: 'It does not matter who made the kill. The cards come on top of any reward.',
  },
  'jose-delgado': {
    name: 'José Delgado',
    meaning: 'Twice a turn, trades a blue card for two new cards.',
    rules: 'In his turn he may discard a blue card from his hand and draw 2 from the deck.',
  },
  'molly-stark': {
    name: 'Molly Stark',
    meaning: 'Draws a card for each one she uses out of turn.',
    rules:
      'It counts each BANG!, Missed! or Beer that she chooses to use outside her turn. In a Duel she draws when it is over.',
  },
  'pat-brennan': {
    name: 'Pat Brennan',
    meaning: 'May take a card in play instead of drawing.',
    rules: 'In place of his whole draw he may take one card from in front of any player into his hand.',
  },
  'pixie-pete': {
    name: 'Pixie Pete',
    meaning: 'Draws 3 cards instead of 2.',
    rules: 'He takes three cards from the deck in every draw phase.',
  },
  'sean-mallory': {
    name: 'Sean Mallory',
    meaning: 'May keep up to 10 cards in his hand.',
    rules: 'At the end of his turn he discards only down to 10, whatever his life.',
  },
  'tequila-joe': {
    name: 'Tequila Joe',
    meaning: 'A Beer heals him 2.',
    rules: 'That holds when he is dying too. Other drinks heal him as they do anyone.',
  },
  'vera-custer': {
    name: 'Vera Custer',
    meaning: 'Borrows another player’s ability each turn.',
    rules:
      'Just before she draws, she chooses another living character. She has that ability until her next turn begins.',
  },
}
