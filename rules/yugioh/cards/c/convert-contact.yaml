name: Convert Contact
effects:
  - if: [{none: {side: you, kind: monster}}, {compare: {count: {from: deck}}, min: 3}]
    do:
      pick: {from: hand, kind: monster, archetype: Neo-Spacian}
      as: held
      and:
        pick: {from: deck, kind: monster, archetype: Neo-Spacian}
        required: true
        as: found
        and: {send: [held, found], as: sent, then: {draw: 2, if: {compare: {count: {of: sent, from: graveyard}}, min: 2}, required: true}}
