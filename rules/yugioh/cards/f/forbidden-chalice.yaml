name: Forbidden Chalice
nicknames: chalice
effects:
  - counts-as: spell-stats
    target: {kind: monster, face: up}
    do: {apply: {to: {of: target, face: up}, gain: {atk: 400}, negated: true, until: end-phase}}
errata:
  - from: unknown
    erratum: It lasts to the very end of the turn.
    revise: {1: {do: {apply: {to: {of: target, face: up}, gain: {atk: 400}, negated: true, until: turn}}}}
