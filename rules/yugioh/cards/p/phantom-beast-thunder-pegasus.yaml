name: Phantom Beast Thunder-Pegasus
effects:
  - when: {attack-declared: opponent}
    from: graveyard
    optional: true
    cost: {banish: self}
    target: {side: you, kind: monster, archetype: Phantom Beast}
    do: {apply: {to: {of: target, side: you}, immune: {against: destruction, cause: battle}, until: turn}}
