name: Insect Soldiers of the Sky
effects:
  - if: [{during: damage-step}, {is: {battling: {as: attacker, with: {attribute: WIND}}}}]
    continuous: {gain: {atk: 1000}}
