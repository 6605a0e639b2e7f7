name: Magical Hats
effects:
  - turn: opponent
    during: battle
    if: {exists: &hidden {side: you, kind: monster, not: {subtype: token}}}
    do:
      summon-as: {from: deck, kind: [spell, trap], count: 2}
      being: {kind: monster, subtype: normal, atk: 0, def: 0}
      position: set
      if: {exists: *hidden}
      required: true
      as: hats
      and:
        - {pick: {<<: *hidden, except: hats}, as: chosen, and: {change-position: chosen, to: set, else: {change-position: {of: chosen, face: up}, to: defense}}}
        - later: {when: battle-phase-ends, do: {destroy: hats}}
