name: Maju Garzett
known-wrong:
  with: Cat's Ear Tribe
  says: It keeps its ATK here after a battle with Cat's Ear Tribe, though by the ruling it loses it.
needs-history: the ATK of the monsters tributed for it
effects:
  - automatic: true
    when: {summoned: self, how: tribute}
    if: {compare: {materials-used: self}, min: 2}
    do: {apply: {base: {atk: {atk: materials, value: printed}}, lost-if-negated: true}}
