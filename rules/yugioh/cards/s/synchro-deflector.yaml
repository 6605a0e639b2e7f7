name: Synchro Deflector
effects:
  - when: {attacked: {subtype: synchro, yours: true, face: up}}
    target: {side: opponent, kind: monster}
    do: {negate-attack: true, and: {destroy: target}}
errata:
  - from: unknown
    erratum: The target must still be the opponent's.
    revise: {1: {do: {negate-attack: true, and: {destroy: {of: target, side: opponent}}}}}
