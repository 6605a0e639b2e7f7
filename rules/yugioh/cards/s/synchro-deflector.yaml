name: Synchro Deflector
effects:
  - when: {attacked: {subtype: synchro, yours: true, face: up}}
    target: {side: opponent, kind: monster}
    do: {negate-attack: true, and: {destroy: target}}
