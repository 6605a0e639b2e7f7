name: Skull Conductor
effects:
  - {name: destroy, when: battle-phase-ends, do: {destroy: {of: self, face: up}}}
  - name: summon
    from: hand
    cost: {send: self}
    do: {special-summon: {from: hand, race: Zombie, atk: {min: 0}, count: {max: 2}, total: {atk: 2000}}}
