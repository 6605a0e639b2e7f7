name: Hero Blast
effects:
  - target: {from: graveyard, kind: monster, archetype: Elemental HERO, subtype: normal}
    do: {to-hand: target, then: {destroy: {side: opponent, kind: monster, atk: {max: {atk: target}}}}}
