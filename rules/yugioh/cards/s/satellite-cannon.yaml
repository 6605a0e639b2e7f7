name: Satellite Cannon
needs-history: how much ATK it has gained
effects:
  - continuous: {immune: {against: destruction, cause: battle, other: {level: {max: 7}}}}
  - when: {end-phase: you}
    do: {apply: {gain: {atk: 1000}, until: {no-longer: {not: [{battling-as: attacker}, damage-calculated]}}}}
