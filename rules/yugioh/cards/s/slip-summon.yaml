name: Slip Summon
effects:
  - when: {summoned: opponent}
    if: {not: {during: damage-step}}
    do:
      special-summon: {from: hand, level: {max: 4}}
      position: defense
      as: guest
      and: {later: {when: end-phase, do: {to-hand: {of: guest, face: up}}}}
