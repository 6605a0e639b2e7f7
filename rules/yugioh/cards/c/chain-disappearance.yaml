name: Chain Disappearance
effects:
  - when: {summoned: {atk: {max: 1000}}}
    do:
      banish: {of: subject, atk: {max: 1000}}
      as: gone
      then: {who: opponent, banish: {from: [hand, deck, extra], same: {name: gone}, count: all}}
errata:
  - from: unknown
    erratum: It leaves the extra deck alone.
    revise:
      1:
        do:
          banish: {of: subject, atk: {max: 1000}}
          as: gone
          then: {who: opponent, banish: {from: [hand, deck], same: {name: gone}, count: all}}
