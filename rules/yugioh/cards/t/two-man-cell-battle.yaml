name: Two-Man Cell Battle
effects:
  - when: end-phase
    from: field
    do: {special-summon: {from: hand, subtype: normal, level: 4}, who: turn-player, optional: true}
