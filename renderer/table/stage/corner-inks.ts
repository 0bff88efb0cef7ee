/** The colours of the left corner's cards, and of the right one's. */
export const CORNER_INKS = [
  { '--frame': '#17696a', '--tint': '#8fd3c3' },
  { '--frame': '#a12f72', '--tint': '#f0a3c0' },
]
