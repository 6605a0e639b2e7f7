name: Dreamsprite
effects:
  - when: {battle-revealed: self}
    if: [{battling-as: attack-target}, {exists: &others {side: you, kind: monster, except: self}}]
    target: *others
    do: {redirect-attack: target}
