name: Ally of Justice Catastor
nicknames: [catastor, aoj catastor]
synchro: true
effects:
  - when: {battle-begins: self}
    if: {exists: {of: opposing-battler, face: up, attribute: [LIGHT, EARTH, WATER, FIRE, WIND, DIVINE]}}
    do: {destroy: opposing-battler}
