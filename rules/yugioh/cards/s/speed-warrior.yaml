name: Speed Warrior
effects:
  - quick: true
    during: battle
    limit: phase
    if: [{is: {past: {summoned: any, how: normal, within: [turn, face-up]}}}, {not: {during: damage-step}}]
    do: {apply: {fix: {atk: {atk: self, value: original, times: 2}}, until: battle-phase-ends}}
