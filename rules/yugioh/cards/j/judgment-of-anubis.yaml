name: Judgment of Anubis
effects:
  - answers:
      - &removal {by: opponent, kind: spell, card-activation: true, would: {destroy: {kind: [spell, trap]}}}
      - {<<: *removal, could: negate-activation, would: {destroy: {from: anywhere, side: both, kind: [spell, trap]}}}
      - {by: opponent, card-activation: true, card: {name: Bait Doll}}
    cost: {discard: {count: 1}}
    do:
      negate-activation: true
      and: {destroy: answered}
      then:
        destroy: {side: opponent, kind: monster, face: up}
        optional: true
        as: judged
        and: {damage: {atk: judged, value: last}}
errata:
  - from: unknown
    erratum: It answers only a spell that is certain to destroy a spell or trap on the field.
    revise: {1: {answers: *removal}}
