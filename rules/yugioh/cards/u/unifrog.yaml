name: Unifrog
effects:
  - continuous: {direct-attack: true}
  - when: {deals-battle-damage: self}
    if: [{attack: direct}, {exists: {side: you, archetype: Frog, not: {name: Unifrog}}}]
    optional: true
    target: {side: opponent, kind: [spell, trap]}
    do: {destroy: target}
errata:
  - from: unknown
    erratum: The other Frog is needed on resolution too.
    revise: {2: {do: {destroy: target, if: {exists: {side: you, archetype: Frog, not: {name: Unifrog}}}}}}
