name: Maju Garzett
needs-history: the ATK of the monsters tributed for it
effects:
  - automatic: true
    when: {summoned: self, how: tribute}
    if: {compare: {materials-used: self}, min: 2}
    do: {apply: {base: {atk: {atk: materials, value: printed}}, lost-if-negated: true}}
