name: Burst Stream of Destruction
note: In 2010 an Imperial Order that is activated afterwards should lift the ban on attacking, and does not.
nicknames: burst stream
effects:
  - if: [{exists: &dragon {side: you, name: Blue-Eyes White Dragon}}, {none: {<<: *dragon, past: attack-declared}}]
    do:
      - &burst {destroy: {side: opponent, kind: monster, count: all}}
      - apply: {to: *dragon, cannot: attack, until: turn}
errata:
  - from: unknown
    erratum: The ban on attacking is a condition of its activation, and holds even if its effect is negated.
    revise: {1: {if: {exists: *dragon}, cost: {forgo: attack, with: {name: Blue-Eyes White Dragon}}, do: *burst}}
