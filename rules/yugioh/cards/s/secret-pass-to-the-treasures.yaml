name: Secret Pass to the Treasures
note: In 2010 nothing may raise the ATK above 1000 during the direct attack. Here a gain in the damage step wrongly applies.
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
    revise: {1: {during: null, if: null, do: {apply: {to: {of: target, face: up}, direct-attack: true, until: turn}}}}
