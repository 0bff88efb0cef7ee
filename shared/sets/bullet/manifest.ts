import { alphabetical, type Manifest } from '../../engine/kit'
import * as characters from './characters'

export const bullet: Manifest = { id: 'bullet', cards: [], characters: alphabetical(characters) }
