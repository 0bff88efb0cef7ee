import type en from '../../en/content'
import * as base from './base'
import * as dodgeCity from './dodge-city'

export default {
  card: { ...base.cards, ...dodgeCity.cards },
  character: { ...base.characters, ...dodgeCity.characters },
  colour: {
    brown: { name: '消耗牌', meaning: '棕色牌生效後就棄掉。' },
    blue: { name: '裝備牌', meaning: '藍色牌留在桌上，立刻生效。同名的牌每人只能放一張。' },
    green: { name: '預備牌', meaning: '綠色牌先放在面前。放下的那個回合結束後，就可以棄掉它來發動效果。' },
  },
  role: {
    sheriff: {
      name: '警長',
      count: '{count} 名警長',
      goal: '消滅所有歹徒和叛徒。',
      goalOfEight: '消滅所有歹徒和兩名叛徒。',
      rules: '唯一公開的身份。警長多 1 點生命、最先行動，也不會坐牢；但殺了副警長就要棄牌受罰。',
    },
    deputy: {
      name: '副警長',
      count: '{count} 名副警長',
      goal: '保護警長活到最後。',
      goalOfThree: '親手消滅叛徒。',
      rules: '歹徒和叛徒全部出局時，副警長不論生死都和警長一起獲勝。警長不知道誰是副警長。',
    },
    outlaw: {
      name: '歹徒',
      count: '{count} 名歹徒',
      goal: '打倒警長。',
      goalOfThree: '親手消滅副警長。',
      rules: '警長倒下時，歹徒不論生死一起獲勝，除非場上只剩一名叛徒。殺死歹徒的人抽 3 張牌。',
    },
    renegade: {
      name: '叛徒',
      count: '{count} 名叛徒',
      goal: '成為唯一的生還者：警長必須最後倒下。',
      goalOfThree: '親手消滅歹徒。',
      goalOfEight: '成為唯一的生還者。另一名叛徒也是對手。',
      rules: '叛徒只有獨自活到最後才算贏。警長提早倒下，就是歹徒獲勝。',
    },
  },
  mode: {
    three:
      '三人遊戲的身份全部公開，由副警長先行動。親手殺死自己的目標就立刻獲勝；若有人以其他方式出局，則活到最後的人獲勝。每殺一人抽 3 張牌。',
  },
  set: {
    base: { name: '基本版', meaning: '經典的 80 張牌和 16 名角色。' },
    'dodge-city': { name: '道奇城', meaning: '增加 40 張牌（包括綠色牌）和 15 名角色。' },
  },
  option: {
    characters: {
      name: '角色',
      values: {
        pick: { name: '二選一', meaning: '每人拿到兩名角色，留下一名。' },
        random: { name: '隨機分配', meaning: '每人直接分到一名角色。' },
      },
    },
    sheriffPenalty: {
      name: '警長殺死副警長時',
      values: {
        all: { name: '棄掉所有牌', meaning: '警長棄掉手牌和面前的牌。' },
        hand: { name: '只棄手牌', meaning: '警長棄掉手牌，保留面前的牌。' },
      },
    },
    jail: {
      name: '坐牢的回合',
      values: {
        'skip-turn': { name: '整個跳過', meaning: '跳過整個回合，不必棄牌。' },
        'skip-to-discard': { name: '仍要棄牌', meaning: '跳過回合，但仍要棄到手牌上限。' },
      },
    },
  },
  suit: { S: '黑桃', H: '紅心', D: '方塊', C: '梅花' },
  ui: {
    close: '關閉',
    language: '語言',
    face: '{suit} {rank}',
    card: '{name}，{face}',
    weapon: '{name}，射程 {reach}',
    life: '生命 {life}，上限 {max}',
    hand: '{count} 張手牌',
    secondsLeft: '剩下 {count} 秒',
    unknown: '這是較新版本 Sundown 的內容。',
  },
} satisfies typeof en
