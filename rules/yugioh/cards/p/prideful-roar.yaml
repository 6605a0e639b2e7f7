name: Prideful Roar
effects:
  - when: damage-calculation
    if: {compare: {atk: their-battler}, above: {atk: your-battler}}
    cost: {pay-life: &gap {atk: their-battler, minus: {atk: your-battler}}}
    do:
      apply: {to: your-battler, gain: {atk: {number: *gap, plus: 300}}, until: damage-calculation}
      if: {compare: {atk: their-battler}, min: {atk: your-battler}}
