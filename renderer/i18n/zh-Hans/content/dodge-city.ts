const CLOSE_SHOT = '视为开一枪，对方可以照常闪躲。武器不会让它打得更远，也不占用本回合的“砰！”次数。'
const GREEN_DODGE = '有人对你开枪时，从面前弃掉这张牌，效果如同“闪躲”。'
const GREEN_SHOT = '在自己的回合使用。对方可以照常闪躲。不占用本回合的“砰！”次数。'

export const cards = {
  binocular: { name: '望远镜', meaning: '你看其他人的距离减 1。', rules: '效果和“瞄准镜”相同，两者可以叠加。' },
  hideout: { name: '藏身处', meaning: '其他人看你的距离加 1。', rules: '效果和“野马”相同，两者可以叠加。' },
  dodge: {
    name: '侧身闪避',
    meaning: '躲开一枪，再抽 1 张牌。',
    rules: '留在手上，等有人对你开枪时再打出，效果如同“闪躲”。',
  },
  punch: { name: '拳击', meaning: '攻击距离 1 的一名玩家。', rules: CLOSE_SHOT },
  springfield: {
    name: '春田步枪',
    meaning: '多弃 1 张：对任何人开枪。',
    rules: '打出时要多弃一张手牌，不限距离。对方可以照常闪躲。不占用本回合的“砰！”次数。',
  },
  brawl: {
    name: '斗殴',
    meaning: '多弃 1 张：其他人各失去一张牌。',
    rules: '打出时要多弃一张手牌。顺时针对其他每名玩家，由你选择弃掉对方面前的一张牌，或随机一张手牌。',
  },
  'rag-time': {
    name: '散拍乐',
    meaning: '多弃 1 张：抢任何人的一张牌。',
    rules: '打出时要多弃一张手牌。拿走对方面前你指定的一张牌，或随机一张手牌，不限距离。',
  },
  tequila: {
    name: '龙舌兰',
    meaning: '多弃 1 张：任一人恢复 1 点。',
    rules: '打出时要多弃一张手牌，可以选自己。只剩两人时仍然有效，但不能救濒死的人。',
  },
  whisky: {
    name: '威士忌',
    meaning: '多弃 1 张：你恢复 2 点生命。',
    rules: '打出时要多弃一张手牌。只剩两人时仍然有效，但濒死时不能用来救命。',
  },
  bible: { name: '圣经', meaning: '使用：躲开一枪，再抽 1 张。', rules: GREEN_DODGE },
  'iron-plate': { name: '铁板', meaning: '使用：躲开一枪。', rules: GREEN_DODGE },
  sombrero: { name: '墨西哥帽', meaning: '使用：躲开一枪。', rules: GREEN_DODGE },
  'ten-gallon-hat': { name: '牛仔帽', meaning: '使用：躲开一枪。', rules: GREEN_DODGE },
  canteen: {
    name: '水壶',
    meaning: '使用：恢复 1 点生命。',
    rules: '在自己的回合使用。只剩两人时仍然有效，但濒死时不能用来救命。',
  },
  'can-can': {
    name: '康康舞',
    meaning: '使用：拆掉任何人的一张牌。',
    rules: '在自己的回合使用。弃掉对方面前你指定的一张牌，或随机一张手牌，不限距离。',
  },
  conestoga: {
    name: '篷车',
    meaning: '使用：抢任何人的一张牌。',
    rules: '在自己的回合使用。拿走对方面前你指定的一张牌，或随机一张手牌，不限距离。',
  },
  'pony-express': { name: '小马快递', meaning: '使用：抽 3 张牌。', rules: '在自己的回合使用。抽到的牌马上就能打出。' },
  derringer: { name: '掌心雷', meaning: '使用：对距离 1 开枪，再抽 1 张。', rules: CLOSE_SHOT },
  knife: { name: '匕首', meaning: '使用：攻击距离 1 的玩家。', rules: CLOSE_SHOT },
  pepperbox: { name: '胡椒盒手枪', meaning: '使用：对射程内的玩家开枪。', rules: GREEN_SHOT },
  'buffalo-rifle': { name: '野牛步枪', meaning: '使用：对任何人开枪，不限距离。', rules: GREEN_SHOT },
  howitzer: {
    name: '榴弹炮',
    meaning: '使用：对其他所有人开枪。',
    rules: '在自己的回合使用。其他玩家顺时针轮流闪躲，否则失去 1 点生命。不占用本回合的“砰！”次数。',
  },
}

export const characters = {
  'apache-kid': {
    name: '阿帕契小子',
    meaning: '别人的方块牌对他无效。',
    rules: '方块牌不能指定他，影响所有人的方块牌也会跳过他。用来躲他的枪或在“决斗”中弃掉的方块牌仍然有效。',
  },
  'belle-star': {
    name: '贝儿·史塔',
    meaning: '在她的回合，别人面前的牌全部失效。',
    rules: '别人的“酒桶”、“野马”和绿色牌都要等她的回合结束才恢复。角色自带的能力仍然有效。',
  },
  'bill-noface': {
    name: '无脸比尔',
    meaning: '抽 1 张牌，每少 1 点生命再多抽 1 张。',
    rules: '取代平常的抽两张：生命全满时抽一张，少 2 点时抽三张。',
  },
  'chuck-wengam': {
    name: '查克·温甘',
    meaning: '可以用 1 点生命换抽 2 张牌。',
    rules: '在自己的回合不限次数，但不能用掉最后一点生命。',
  },
  'doc-holyday': {
    name: '哈乐迪医生',
    meaning: '每回合一次，弃两张牌开一枪。',
    rules: '目标必须在射程内，不占用本回合的“砰！”次数。两张都是方块时，阿帕契小子才不受影响。',
  },
  'elena-fuente': {
    name: '艾莲娜·富恩特',
    meaning: '任何手牌都能拿来闪躲。',
    rules: '被开枪时，她的每一张手牌都可以当作“闪躲”。',
  },
  'greg-digger': {
    name: '掘墓人葛雷格',
    meaning: '每当有别人出局，恢复 2 点生命。',
    rules: '不论是谁下的手。生命不会超过上限。',
  },
  'herb-hunter': {
    name: '猎人赫伯',
    meaning: '每当有别人出局，抽 2 张牌。',
    rules: '不论是谁下的手。有赏金的话照样另外领。',
  },
  'jose-delgado': {
    name: '荷西·德尔加多',
    meaning: '每回合两次，用一张蓝色牌换抽两张。',
    rules: '在自己的回合，可以弃一张蓝色手牌，再从抽牌堆抽 2 张。',
  },
  'molly-stark': {
    name: '茉莉·史塔克',
    meaning: '在回合外每用一张牌，就抽一张。',
    rules: '在自己的回合以外，每主动使用一张“砰！”、“闪躲”或“啤酒”就抽一张。“决斗”要结束后才抽。',
  },
  'pat-brennan': {
    name: '派特·布伦南',
    meaning: '可以不抽牌，改拿场上的一张牌。',
    rules: '放弃整个抽牌阶段，把任何玩家面前的一张牌拿到手上。',
  },
  'pixie-pete': {
    name: '小精灵皮特',
    meaning: '每回合抽 3 张，而不是 2 张。',
    rules: '每个抽牌阶段都从抽牌堆抽三张牌。',
  },
  'sean-mallory': {
    name: '西恩·马洛里',
    meaning: '手牌上限是 10 张。',
    rules: '不论生命多少，回合结束时只需要弃到 10 张。',
  },
  'tequila-joe': {
    name: '龙舌兰乔',
    meaning: '一张“啤酒”恢复 2 点生命。',
    rules: '濒死时也一样。其他酒对他的效果和别人相同。',
  },
  'vera-custer': {
    name: '薇拉·卡斯特',
    meaning: '每回合借用另一名角色的能力。',
    rules: '在抽牌之前选择另一名存活的角色，拥有对方的能力，直到她的下个回合开始。',
  },
}
