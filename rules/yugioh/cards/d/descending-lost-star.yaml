name: Descending Lost Star
effects:
  - target: {from: graveyard, subtype: synchro}
    do:
      special-summon: target
      position: defense
      with: {negated: true, gain: {level: -1}, fix: {def: 0}, cannot: change-position}
