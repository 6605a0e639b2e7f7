name: Secret Pass to the Treasures
known-wrong: A gain in the damage step applies to its direct attack here, though by its 2010 ruling nothing may raise the ATK above 1000.
effects:
  - target: {side: you, kind: monster, atk: {max: 1000}}
    during: main
    if: not-first-turn
    do:
      apply: {to: {of: target, face: up}, note: let-through, until: turn}
      and: {apply: {to: {noted: let-through, atk: {max: 1000}}, direct-attack: true, until: turn}}
errata:
  - from: unknown
    erratum: 'It needs no battle phase to come, and the ATK matters only when the target is picked.'
    known-wrong: null
    revise: {1: {during: null, if: null, do: {apply: {to: {of: target, face: up}, direct-attack: true, until: turn}}}}
