const CLOSE_SHOT = '視為開一槍，對方可以照常閃躲。武器不會讓它打得更遠，也不佔用本回合的「砰！」次數。'
const GREEN_DODGE = '有人對你開槍時，從面前棄掉這張牌，效果如同「閃躲」。'
const GREEN_SHOT = '在自己的回合使用。對方可以照常閃躲。不佔用本回合的「砰！」次數。'

export const cards = {
  binocular: { name: '望遠鏡', meaning: '你看其他人的距離減 1。', rules: '效果和「瞄準鏡」相同，兩者可以疊加。' },
  hideout: { name: '藏身處', meaning: '其他人看你的距離加 1。', rules: '效果和「野馬」相同，兩者可以疊加。' },
  dodge: {
    name: '側身閃避',
    meaning: '躲開一槍，再抽 1 張牌。',
    rules: '留在手上，等有人對你開槍時再打出，效果如同「閃躲」。',
  },
  punch: { name: '拳擊', meaning: '攻擊距離 1 的一名玩家。', rules: CLOSE_SHOT },
  springfield: {
    name: '春田步槍',
    meaning: '多棄 1 張：對任何人開槍。',
    rules: '打出時要多棄一張手牌，不限距離。對方可以照常閃躲。不佔用本回合的「砰！」次數。',
  },
  brawl: {
    name: '鬥毆',
    meaning: '多棄 1 張：其他人各失去一張牌。',
    rules: '打出時要多棄一張手牌。順時針對其他每名玩家，由你選擇棄掉對方面前的一張牌，或隨機一張手牌。',
  },
  'rag-time': {
    name: '散拍樂',
    meaning: '多棄 1 張：搶任何人的一張牌。',
    rules: '打出時要多棄一張手牌。拿走對方面前你指定的一張牌，或隨機一張手牌，不限距離。',
  },
  tequila: {
    name: '龍舌蘭',
    meaning: '多棄 1 張：任一人恢復 1 點。',
    rules: '打出時要多棄一張手牌，可以選自己。只剩兩人時仍然有效，但不能救瀕死的人。',
  },
  whisky: {
    name: '威士忌',
    meaning: '多棄 1 張：你恢復 2 點生命。',
    rules: '打出時要多棄一張手牌。只剩兩人時仍然有效，但瀕死時不能用來救命。',
  },
  bible: { name: '聖經', meaning: '使用：躲開一槍，再抽 1 張。', rules: GREEN_DODGE },
  'iron-plate': { name: '鐵板', meaning: '使用：躲開一槍。', rules: GREEN_DODGE },
  sombrero: { name: '墨西哥帽', meaning: '使用：躲開一槍。', rules: GREEN_DODGE },
  'ten-gallon-hat': { name: '牛仔帽', meaning: '使用：躲開一槍。', rules: GREEN_DODGE },
  canteen: {
    name: '水壺',
    meaning: '使用：恢復 1 點生命。',
    rules: '在自己的回合使用。只剩兩人時仍然有效，但瀕死時不能用來救命。',
  },
  'can-can': {
    name: '康康舞',
    meaning: '使用：拆掉任何人的一張牌。',
    rules: '在自己的回合使用。棄掉對方面前你指定的一張牌，或隨機一張手牌，不限距離。',
  },
  conestoga: {
    name: '篷車',
    meaning: '使用：搶任何人的一張牌。',
    rules: '在自己的回合使用。拿走對方面前你指定的一張牌，或隨機一張手牌，不限距離。',
  },
  'pony-express': { name: '小馬快遞', meaning: '使用：抽 3 張牌。', rules: '在自己的回合使用。抽到的牌馬上就能打出。' },
  derringer: { name: '掌心雷', meaning: '使用：對距離 1 開槍，再抽 1 張。', rules: CLOSE_SHOT },
  knife: { name: '匕首', meaning: '使用：攻擊距離 1 的玩家。', rules: CLOSE_SHOT },
  pepperbox: { name: '胡椒盒手槍', meaning: '使用：對射程內的玩家開槍。', rules: GREEN_SHOT },
  'buffalo-rifle': { name: '野牛步槍', meaning: '使用：對任何人開槍，不限距離。', rules: GREEN_SHOT },
  howitzer: {
    name: '榴彈砲',
    meaning: '使用：對其他所有人開槍。',
    rules: '在自己的回合使用。其他玩家順時針輪流閃躲，否則失去 1 點生命。不佔用本回合的「砰！」次數。',
  },
}

export const characters = {
  'apache-kid': {
    name: '阿帕契小子',
    meaning: '別人的方塊牌對他無效。',
    rules: '方塊牌不能指定他，影響所有人的方塊牌也會跳過他。用來躲他的槍或在「決鬥」中棄掉的方塊牌仍然有效。',
  },
  'belle-star': {
    name: '貝兒・史塔',
    meaning: '在她的回合，別人面前的牌全部失效。',
    rules: '別人的「酒桶」、「野馬」和綠色牌都要等她的回合結束才恢復。角色自帶的能力仍然有效。',
  },
  'bill-noface': {
    name: '無臉比爾',
    meaning: '抽 1 張牌，每少 1 點生命再多抽 1 張。',
    rules: '取代平常的抽兩張：生命全滿時抽一張，少 2 點時抽三張。',
  },
  'chuck-wengam': {
    name: '查克・溫甘',
    meaning: '可以用 1 點生命換抽 2 張牌。',
    rules: '在自己的回合不限次數，但不能用掉最後一點生命。',
  },
  'doc-holyday': {
    name: '哈樂迪醫生',
    meaning: '每回合一次，棄兩張牌開一槍。',
    rules: '目標必須在射程內，不佔用本回合的「砰！」次數。兩張都是方塊時，阿帕契小子才不受影響。',
  },
  'elena-fuente': {
    name: '艾蓮娜・富恩特',
    meaning: '任何手牌都能拿來閃躲。',
    rules: '被開槍時，她的每一張手牌都可以當作「閃躲」。',
  },
  'greg-digger': {
    name: '掘墓人葛雷格',
    meaning: '每當有別人出局，恢復 2 點生命。',
    rules: '不論是誰下的手。生命不會超過上限。',
  },
  'herb-hunter': {
    name: '獵人赫伯',
    meaning: '每當有別人出局，抽 2 張牌。',
    rules: '不論是誰下的手。有賞金的話照樣另外領。',
  },
  'jose-delgado': {
    name: '荷西・德爾加多',
    meaning: '每回合兩次，用一張藍色牌換抽兩張。',
    rules: '在自己的回合，可以棄一張藍色手牌，再從抽牌堆抽 2 張。',
  },
  'molly-stark': {
    name: '茉莉・史塔克',
    meaning: '在回合外每用一張牌，就抽一張。',
    rules: '在自己的回合以外，每主動使用一張「砰！」、「閃躲」或「啤酒」就抽一張。「決鬥」要結束後才抽。',
  },
  'pat-brennan': {
    name: '派特・布倫南',
    meaning: '可以不抽牌，改拿場上的一張牌。',
    rules: '放棄整個抽牌階段，把任何玩家面前的一張牌拿到手上。',
  },
  'pixie-pete': {
    name: '小精靈皮特',
    meaning: '每回合抽 3 張，而不是 2 張。',
    rules: '每個抽牌階段都從抽牌堆抽三張牌。',
  },
  'sean-mallory': {
    name: '西恩・馬洛里',
    meaning: '手牌上限是 10 張。',
    rules: '不論生命多少，回合結束時只需要棄到 10 張。',
  },
  'tequila-joe': {
    name: '龍舌蘭喬',
    meaning: '一張「啤酒」恢復 2 點生命。',
    rules: '瀕死時也一樣。其他酒對他的效果和別人相同。',
  },
  'vera-custer': {
    name: '薇拉・卡斯特',
    meaning: '每回合借用另一名角色的能力。',
    rules: '在抽牌之前選擇另一名存活的角色，擁有對方的能力，直到她的下個回合開始。',
  },
}
