name: A Wingbeat of Giant Dragon
nicknames: wingbeat
effects:
  - if: {exists: {kind: [spell, trap], except: self}}
    target: {<<: &dragon {race: Dragon, level: {min: 5}}, side: you, kind: monster}
    do: {to-hand: {<<: *dragon, of: target}, and: &sweep {destroy: {kind: [spell, trap], except: self, count: all}}}
errata:
  - from: unknown
    erratum: It picks its Dragon on resolution, and that must reach the hand.
    revise:
      1:
        target: null
        do:
          to-hand: {<<: *dragon, side: you, kind: monster, not: {subtype: [fusion, synchro, token]}}
          as: back
          and: {<<: *sweep, if: {exists: {of: back, from: hand}}}
