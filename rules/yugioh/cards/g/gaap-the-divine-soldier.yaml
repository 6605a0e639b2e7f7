name: Gaap the Divine Soldier
effects:
  - continuous: {to: {kind: monster}, kept-in: attack, quietly: flip, cannot: change-position}
  - limit: turn
    cost: {reveal: {race: Fiend, count: {min: 1}}}
    do: {apply: {to: {of: self, face: up}, gain: {atk: {count: paid, times: 300}}, until: turn}}
