name: Swiftstrike Armor
effects:
  - from: field
    when: {drawn: {kind: monster, archetype: Six Samurai}, player: you}
    turn: you
    during: draw
    optional: true
    cost: {reveal: {of: subject, kind: monster, archetype: Six Samurai, summonable: true, count: 1}}
    do: {special-summon: {of: paid, from: hand}}
