name: Codarus
effects:
  - cost: {send: {side: you, name: Umi, face: up}}
    target: {side: opponent, count: {max: 2}}
    do: {send: {of: target, side: opponent}}
errata:
  - from: unknown
    erratum: The targets need not stay on the opponent's side.
    revise: {1: {do: {send: target}}}
