import type en from '../../en/content'
import * as base from './base'
import * as dodgeCity from './dodge-city'

export default {
  card: { ...base.cards, ...dodgeCity.cards },
  character: { ...base.characters, ...dodgeCity.characters },
  colour: {
    brown: { name: '消耗牌', meaning: '棕色牌生效后就弃掉。' },
    blue: { name: '装备牌', meaning: '蓝色牌留在桌上，立刻生效。同名的牌每人只能放一张。' },
    green: { name: '预备牌', meaning: '绿色牌先放在面前。放下的那个回合结束后，就可以弃掉它来发动效果。' },
  },
  role: {
    sheriff: {
      name: '警长',
      count: '{count} 名警长',
      goal: '消灭所有歹徒和叛徒。',
      goalOfEight: '消灭所有歹徒和两名叛徒。',
      rules: '唯一公开的身份。警长多 1 点生命、最先行动，也不会坐牢；但杀了副警长就要弃牌受罚。',
    },
    deputy: {
      name: '副警长',
      count: '{count} 名副警长',
      goal: '保护警长活到最后。',
      goalOfThree: '亲手消灭叛徒。',
      rules: '歹徒和叛徒全部出局时，副警长不论生死都和警长一起获胜。警长不知道谁是副警长。',
    },
    outlaw: {
      name: '歹徒',
      count: '{count} 名歹徒',
      goal: '打倒警长。',
      goalOfThree: '亲手消灭副警长。',
      rules: '警长倒下时，歹徒不论生死一起获胜，除非场上只剩一名叛徒。杀死歹徒的人抽 3 张牌。',
    },
    renegade: {
      name: '叛徒',
      count: '{count} 名叛徒',
      goal: '成为唯一的幸存者：警长必须最后倒下。',
      goalOfThree: '亲手消灭歹徒。',
      goalOfEight: '成为唯一的幸存者。另一名叛徒也是对手。',
      rules: '叛徒只有独自活到最后才算赢。警长提早倒下，就是歹徒获胜。',
    },
  },
  mode: {
    three:
      '三人游戏的身份全部公开，由副警长先行动。亲手杀死自己的目标就立刻获胜；若有人以其他方式出局，则活到最后的人获胜。每杀一人抽 3 张牌。',
  },
  set: {
    base: { name: '基础版', meaning: '经典的 80 张牌和 16 名角色。' },
    'dodge-city': { name: '道奇城', meaning: '增加 40 张牌（包括绿色牌）和 15 名角色。' },
  },
  option: {
    characters: {
      name: '角色',
      values: {
        pick: { name: '二选一', meaning: '每人拿到两名角色，留下一名。' },
        random: { name: '随机分配', meaning: '每人直接分到一名角色。' },
      },
    },
    sheriffPenalty: {
      name: '警长杀死副警长时',
      values: {
        all: { name: '弃掉所有牌', meaning: '警长弃掉手牌和面前的牌。' },
        hand: { name: '只弃手牌', meaning: '警长弃掉手牌，保留面前的牌。' },
      },
    },
    jail: {
      name: '坐牢的回合',
      values: {
        'skip-turn': { name: '整个跳过', meaning: '跳过整个回合，不必弃牌。' },
        'skip-to-discard': { name: '仍要弃牌', meaning: '跳过回合，但仍要弃到手牌上限。' },
      },
    },
  },
  suit: { S: '黑桃', H: '红桃', D: '方块', C: '梅花' },
  ui: {
    close: '关闭',
    language: '语言',
    face: '{suit} {rank}',
    card: '{name}，{face}',
    weapon: '{name}，射程 {reach}',
    life: '生命 {life}，上限 {max}',
    hand: '{count} 张手牌',
    secondsLeft: '剩下 {count} 秒',
    unknown: '这是较新版本 Sundown 的内容。',
  },
} satisfies typeof en
