import { alphabetical, type Manifest } from '../../engine/kit'
import { blackFlower } from './black-flower'
import * as cards from './cards'
import * as characters from './characters'
import { bandidos, poker, tornado } from './demands'
import { ghost, ghostCards } from './ghost'
import { aim, backfire, fanning, tomahawk } from './shooting'
import { escape, mickDefender, saved, windows } from './windows'

export const valleyOfShadows: Manifest = {
  id: 'valley-of-shadows',
  cards: alphabetical({ ...cards, aim, backfire, bandidos, escape, fanning, ghost, poker, saved, tomahawk, tornado }),
  characters: alphabetical({ ...characters, blackFlower, mickDefender }),
  rules: [windows, ghostCards],
  characterRules: [windows],
  bringsBack: true,
}
