name: Star Blast
effects:
  - cost:
      - declare: {min: 500, max: {level: {from: [hand, monsters], side: you}, value: highest, times: 500, plus: -500, at-most: {life: you}}}
        step: 500
        as: price
      - pay-life: price
    do:
      pick: {from: [hand, monsters], side: you, level: {min: {number: price, over: 500, plus: 1}}}
      as: star
      and:
        apply:
          to: star
          gain: {level: {number: price, over: -500}}
          anywhere: true
          until: {end-of: turn, no-longer: {exists: {of: it, from: [hand, monsters]}}}
