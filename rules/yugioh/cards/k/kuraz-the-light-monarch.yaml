name: Kuraz the Light Monarch
nicknames: kuraz
effects:
  - when: {summoned: self, how: [normal, special]}
    optional: true
    target: {from: field, count: {max: 2}}
    do:
      destroy: target
      as: razed
      and:
        who: both
        draw: &lost {how-often: {destroyed: razed, player: you}}
        if: {compare: *lost, min: 1}
        optional: true
  - {if: {is: {past: {summoned: any, how: [normal, special], within: [turn, face-up]}}}, continuous: {cannot: attack}}
