name: Great Maju Garzett
needs-history: the ATK of the monster tributed for it
effects:
  - automatic: true
    when: {summoned: self, how: tribute}
    do: {apply: {base: {atk: {atk: materials, value: printed, times: 2}}, lost-if-negated: true}}
