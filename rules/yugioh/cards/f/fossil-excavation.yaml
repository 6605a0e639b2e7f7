name: Fossil Excavation
effects:
  - if: {exists: {from: graveyard, race: Dinosaur, summonable: true}}
    cost: {discard: {count: 1}}
    target: {from: graveyard, race: Dinosaur}
    do: {special-summon: target, as: revived, and: {bind: revived}}
  - continuous: {to: host, negated: true}
  - {automatic: true, from: field, when: {leaves-field: self}, do: {destroy: host}}
  - {automatic: true, from: field, when: {destroyed: host}, do: {destroy: self}}
