name: Fog King
needs-history: the ATK of the monsters tributed for it
effects:
  - {from: hand, continuous: [{tributes: {count: 1}}, {tributes: {count: 0}}]}
  - automatic: true
    when: {summoned: self, how: tribute}
    do: {apply: {base: {atk: {atk: materials, value: printed}}, lost-if-negated: true}}
  - continuous: {player: both, cannot: tribute}
