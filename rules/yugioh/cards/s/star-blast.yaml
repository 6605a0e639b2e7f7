name: Star Blast
known-wrong:
  with: Majestic Mech - Ohka
  says: A Majestic Mech - Ohka that it has lowered to level 4 is sent away in the end phase here, though by the ruling it stays.
effects:
  - if: {none: {side: you, name: Spell Economics, negated: false}}
    cost:
      - declare: {min: 500, max: {level: {from: [hand, monsters], side: you, kind: monster}, value: highest, times: 500, minus: 500, at-most: {life: you}}}
        step: 500
        as: price
      - pay-life: price
    do:
      pick: {from: [hand, monsters], side: you, kind: monster, level: {min: {number: price, over: 500, plus: 1}}, count: 1}
      as: star
      and:
        apply:
          to: star
          gain: {level: {number: price, over: 500, times: -1}}
          anywhere: true
          even-face-down: true
          until:
            end-of: turn
            no-longer: {exists: {of: it, from: [hand, monsters], not: {past: {changes-position: any, to: set}}}}
