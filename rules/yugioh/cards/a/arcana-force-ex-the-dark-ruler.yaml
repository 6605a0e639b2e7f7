name: Arcana Force EX - The Dark Ruler
limits: [no-normal-summon, no-special-summon]
effects:
  - {procedure: own, cost: {send: {side: you, kind: monster, count: 3}}}
  - {use: arcana-force, when: {summoned: self, how: special}}
  - {name: heads, if: {is: {noted: heads}}, continuous: {attacks: 2}}
  - automatic: true
    when: battle-phase-ends
    if: [{is: {noted: heads}}, {compare: {how-often: {attack-declared: self, within: [turn, face-up]}}, min: 2}]
    do:
      - {change-position: self, to: defense}
      - {apply: {cannot: change-position, until: {end-of: turn, turn: you, next: true}}}
  - name: tails
    automatic: true
    when: {destroyed: self, from: monsters}
    if: {compare: {noted: tails}, min: 1}
    do: {destroy: {from: field, count: all}}
