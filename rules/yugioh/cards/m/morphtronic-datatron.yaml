name: Morphtronic Datatron
effects:
  - {name: attack, limit: turn, if: {is: {position: attack, negated: false}}, cost: {tribute: {count: 1}}, do: {damage: 600}}
  - {name: defense, limit: turn, if: {is: {position: defense, negated: false}}, do: {damage: 300}}
