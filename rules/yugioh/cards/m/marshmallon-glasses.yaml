name: Marshmallon Glasses
effects:
  - if: {exists: {side: you, kind: monster, name: Marshmallon}}
    continuous:
      - &others {player: opponent, cannot: be-attacked, to: {side: you, kind: monster, not: {name: Marshmallon}}}
      - {player: opponent, to: {side: opponent, kind: monster}, attack-targets: {direct: never}}
errata:
  - from: unknown
    erratum: It does not stop a direct attack.
    revise: {1: {continuous: *others}}
