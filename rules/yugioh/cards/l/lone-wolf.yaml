name: Lone Wolf
effects:
  - if: {compare: {count: {side: you, kind: monster}}, equals: 1}
    target: {side: you, kind: monster, name: [Chu-Ske the Mouse Fighter, Monk Fighter, Master Monk]}
    do: {bind: {of: target, face: up}}
  - continuous:
      - {to: host, immune: {against: destruction, cause: battle}}
      - {to: host, immune: {against: effects, by-card: {by: opponent, kind: monster, not: {card: {name: Fiber Jar}}}}}
      - {to: host, immune: {against: destruction, cause: effect, by-card: {by: opponent, kind: monster}, outright: true}}
errata:
  - from: unknown
    erratum: Its monster is unaffected by Fiber Jar too, and an effect that could destroy nothing else may still be activated.
    revise: {2: {continuous: {to: host, immune: [{against: destruction, cause: battle}, {against: effects, by-card: {by: opponent, kind: monster}}]}}}
