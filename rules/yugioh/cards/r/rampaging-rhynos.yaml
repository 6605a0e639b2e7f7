name: Rampaging Rhynos
effects:
  - {limit: turn, do: {shift: self}}
  - during: damage-step
    if: [{battling-as: attacker}, {exists: {of: attack-target, column: {of: self}}}]
    continuous: {gain: {atk: 500}}
