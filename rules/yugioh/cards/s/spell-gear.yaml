name: Spell Gear
effects:
  - cost: {send: {side: you, archetype: Ancient Gear, face: up, count: 3}}
    if: [{may: special-summon}, {exists: {from: [hand, deck], name: Ancient Gear Golem}}]
    do:
      - {pick: {from: hand, name: Ancient Gear Golem}, optional: true, as: held}
      - {pick: {from: deck, name: Ancient Gear Golem}, optional: true, as: found}
      - special-summon: [held, found]
        ignoring: conditions
        required: false
        then: {destroy: {side: you, kind: monster, not: {name: Ancient Gear Golem}, count: all}}
      - apply: {player: you, cannot: [normal-summon, set-fighter], until: {end-of: turn, turn: you, next: true}}
