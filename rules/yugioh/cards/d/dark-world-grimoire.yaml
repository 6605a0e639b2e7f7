name: Dark World Grimoire
effects:
  - whenever: {discarded: {kind: monster}, player: you, cause: rule, to: graveyard}
    from: spells
    turn: you
    optional: true
    target: {of: subject, count: 1}
    do: {special-summon: target}
    counts-as: mandatory
