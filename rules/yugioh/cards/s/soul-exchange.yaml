name: Soul Exchange
effects:
  - during: main
    target: {side: opponent, kind: monster}
    pledge: {apply: {player: you, cannot: battle, until: turn}}
    do: {apply: {to: target, player: you, as-material: {for: tribute, as-yours: true}, until: turn}}
errata:
  - from: unknown
    erratum: If a monster is tributed, the target must be.
    revise: {1: {do: {apply: {to: target, player: you, as-material: {for: tribute, as-yours: true, must: true}, until: turn}}}}
