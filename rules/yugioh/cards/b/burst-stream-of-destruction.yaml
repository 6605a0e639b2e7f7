name: Burst Stream of Destruction
known-wrong:
  with: Imperial Order
  says: A later Imperial Order leaves the ban on attacking in place here, though by its 2010 ruling the ban is lifted.
nicknames: burst stream
effects:
  - if: [{exists: &dragon {side: you, name: Blue-Eyes White Dragon}}, {none: {<<: *dragon, past: attack-declared}}]
    do:
      - &burst {destroy: {side: opponent, kind: monster, count: all}}
      - apply: {to: *dragon, cannot: attack, until: turn}
errata:
  - from: unknown
    erratum: The ban on attacking is a condition of its activation, and holds even if its effect is negated.
    known-wrong: null
    revise: {1: {if: {exists: *dragon}, cost: {forgo: attack, with: {name: Blue-Eyes White Dragon}}, do: *burst}}
