name: Thunder Nyan Nyan
effects:
  - {automatic: true, if: {exists: {side: you, attribute: [DARK, EARTH, WATER, FIRE, WIND, DIVINE]}}, do: {destroy: self}}
