name: Morphtronic Scopen
effects:
  - limit: turn
    if: {is: {position: attack, negated: false}}
    do:
      special-summon: {from: hand, archetype: Morphtronic, level: 4}
      as: guest
      and: {later: {when: end-phase, do: {destroy: {of: guest, face: up}}}}
  - {if: {is: {position: defense}}, continuous: {fix: {level: 4}}}
