name: Card Blocker
effects:
  - {name: guard, when: {summoned: self}, do: {change-position: {of: self, position: attack}, to: defense}}
  - {name: cover, when: {attacked: {yours: true, face: up, except: self}}, optional: true, do: {redirect-attack: self}}
  - name: brace
    when: {attacked: self}
    optional: true
    cost: [{declare: {min: 1, max: 3}, as: cards}, {mill: cards}]
    do: {apply: {gain: {def: {number: cards, times: 500}}, until: turn}}
