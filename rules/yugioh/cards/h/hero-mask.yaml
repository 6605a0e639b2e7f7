name: Hero Mask
effects:
  - target: {side: you, kind: monster, face: up}
    do:
      send: {from: deck, kind: monster, archetype: Elemental HERO}
      as: sent
      and: {apply: {to: {of: target, face: up}, becomes: {name: {of: sent}, archetype: {of: sent}}, until: end-phase}}
