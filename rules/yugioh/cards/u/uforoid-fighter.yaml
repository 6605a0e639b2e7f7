name: UFOroid Fighter
fusion: [{name: UFOroid}, {race: Warrior}]
no-substitutes: true
effects:
  - automatic: true
    when: {summoned: self, how: fusion}
    do: {apply: {original: {atk: &parts {atk: materials, value: printed}, def: *parts}, lost-if-negated: true}}
