name: Cryomancer of the Ice Barrier
effects:
  - if: {exists: {side: you, kind: monster, archetype: Ice Barrier, except: self}}
    continuous: {to: {kind: monster, level: {min: 4}}, cannot: declare-attack}
