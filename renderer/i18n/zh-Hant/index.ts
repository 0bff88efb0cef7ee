import content from './content'
import desktop from './desktop'
import evening from './evening'
import hint from './hint'
import learn from './learn'
import log from './log'
import player from './player'
import room from './room'
import table from './table'

export default { ...content, desktop, evening, hint, learn, log, player, room, table }
