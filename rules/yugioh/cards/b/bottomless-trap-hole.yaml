name: Bottomless Trap Hole
nicknames: [bth, bottomless]
effects:
  - when: {summoned: opponent}
    do: {destroy: {of: subject, atk: {min: 1500}, kind: monster}, to: banished}
errata:
  - until: 2005-08-31
    erratum: It also takes a monster that the opponent summons in a chain to it.
    revise:
      1:
        pledge: {pick: {kind: monster, count: all}, as: earlier}
        do:
          - {pick: {kind: monster, except: earlier, past: {summoned: opponent}, count: all}, as: chained, required: false}
          - {destroy: {of: [subject, chained], atk: {min: 1500}, kind: monster}, to: banished}
