name: Maju Garzett
note: It wrongly keeps its ATK after a battle with Cat's Ear Tribe.
needs-history: the ATK of the monsters tributed for it
effects:
  - automatic: true
    when: {summoned: self, how: tribute}
    if: {compare: {materials-used: self}, min: 2}
    do: {apply: {base: {atk: {atk: materials, value: printed}}, lost-if-negated: true}}
