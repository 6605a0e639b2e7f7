name: Harpies' Hunting Ground
nicknames: hunting ground
effects:
  - continuous: {to: {kind: monster, race: Winged Beast}, gain: {atk: 200, def: 200}}
  - when: {summoned: {name: [Harpie Lady, Harpie Lady Sisters]}, how: [normal, special]}
    from: spells
    target: {kind: [spell, trap], chooser: that-player}
    do: {who: that-player, destroy: target}
