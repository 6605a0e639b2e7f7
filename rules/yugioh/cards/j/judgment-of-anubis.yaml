name: Judgment of Anubis
effects:
  - answers: {by: opponent, kind: spell, card-activation: true, would: {destroy: {kind: [spell, trap]}}}
    cost: {discard: {count: 1}}
    do:
      negate-activation: true
      and: {destroy: answered}
      then:
        destroy: {side: opponent, kind: monster, face: up}
        optional: true
        as: judged
        and: {damage: {atk: judged, value: last}}
