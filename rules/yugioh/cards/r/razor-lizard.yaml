name: Razor Lizard
effects:
  - when: {battle-begins: self}
    if: [{exists: {of: attack-target, face: down}}, {exists: {side: you, race: Reptile, except: self}}]
    do: {destroy: attack-target}
