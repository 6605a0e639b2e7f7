name: Descending Lost Star
effects:
  - target: {from: graveyard, subtype: synchro}
    do:
      special-summon: target
      position: defense
      with: {negated: true, gain: {level: -1}, base: {def: 0}, cannot: change-position}
errata:
  - from: unknown
    erratum: Gains that were already in force are not added to the DEF of 0.
    revise:
      1: {do: {special-summon: target, position: defense, with: {negated: true, gain: {level: -1}, fix: {def: 0}, cannot: change-position}}}
