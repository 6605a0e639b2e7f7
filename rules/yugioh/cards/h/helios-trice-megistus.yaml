name: Helios Trice Megistus
effects:
  - {procedure: own, cost: {tribute: {name: Helios Duo Megistus}}}
  - continuous:
      original:
        atk: &size {count: {from: banished, side: both, kind: monster, face: up}, times: 300}
        def: *size
  - automatic: true
    when: {battle-ends: self}
    if: [{battling-as: attacker}, {exists: {side: opponent, kind: monster}}, {compare: {how-often: {attack-declared: self, within: [turn, stay]}}, max: 1}]
    do: {attack-again: self}
  - name: return
    when: end-phase
    from: graveyard
    if: {is: {past: {destroyed: any, cause: battle}}}
    do: {special-summon: self, with: {gain: {atk: 500, def: 500}, lost-if-negated: true}}
    optional: true
