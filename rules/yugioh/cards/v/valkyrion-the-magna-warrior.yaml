name: Valkyrion the Magna Warrior
limits: [no-normal-summon, own-way-first]
effects:
  - procedure: own
    cost:
      - tribute: {from: [hand, monsters], side: you, name: Alpha The Magnet Warrior}
      - tribute: {from: [hand, monsters], side: you, name: Beta The Magnet Warrior}
      - tribute: {from: [hand, monsters], side: you, name: Gamma The Magnet Warrior}
  - cost: {tribute: self}
    targets:
      alpha: {from: graveyard, name: Alpha The Magnet Warrior}
      beta: {from: graveyard, name: Beta The Magnet Warrior}
      gamma: {from: graveyard, name: Gamma The Magnet Warrior}
    do: {special-summon: target, if: {compare: {count: {of: target, from: graveyard}}, min: 3}, required: true}
