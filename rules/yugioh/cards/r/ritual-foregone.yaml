name: Ritual Foregone
effects:
  - limit: {per: turn, by-name: true}
    cost: {pay-life: 1000}
    do:
      special-summon: {from: hand, kind: monster, subtype: ritual}
      ignoring: conditions
      with: {cannot: attack, effects: {automatic: true, always: true, when: end-phase, do: {destroy: self}}}
