name: Neos Wiseman
limits: [no-normal-summon, no-special-summon]
effects:
  - {procedure: own, cost: [{send: {side: you, kind: monster, name: Elemental HERO Neos, face: up}}, {send: {side: you, kind: monster, name: Yubel, face: up}}]}
  - continuous: {immune: {against: destruction, cause: effect}}
  - when: {battle-ends: self}
    from: [field, graveyard, banished]
    if: {attack: on-a-card}
    do:
      if: {exists: {of: opposing-battler, face: up}}
      do: [{damage: {atk: opposing-battler}}, {gain-life: {def: opposing-battler}}]
      else:
        - damage: {atk: &beaten {from: [graveyard, banished], side: both, past: {destroyed: any, cause: battle, within: battle}, except: self}}
        - gain-life: {def: *beaten}
