name: Burst Stream of Destruction
nicknames: burst stream
effects:
  - if: {exists: {side: you, name: Blue-Eyes White Dragon}}
    cost: {forgo: attack, with: {name: Blue-Eyes White Dragon}}
    do: {destroy: {side: opponent, kind: monster, count: all}}
errata:
  - until: 2005-08-31
    erratum: The ban on attacking is a part of its effect, and so is negated with it.
    revise:
      1:
        if: [{exists: &dragon {side: you, name: Blue-Eyes White Dragon}}, {none: {<<: *dragon, past: attack-declared}}]
        cost: null
        do:
          - destroy: {side: opponent, kind: monster, count: all}
          - apply: {to: *dragon, cannot: attack, until: turn}
