/** Those that the released sets have. */
export const EVENT_TYPES = [
  ...['start', 'role', 'character', 'turn', 'play', 'cards', 'shuffle', 'ability', 'borrow', 'attack', 'dodged'],
  ...['pass', 'check', 'skipped', 'damage', 'heal', 'eliminated', 'over'],
]
