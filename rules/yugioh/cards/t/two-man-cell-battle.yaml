name: Two-Man Cell Battle
effects:
  - when: {end-phase: you}
    from: field
    optional: true
    either-player: true
    do: {special-summon: {from: hand, subtype: normal, level: 4}}
