name: Black Veloci
effects:
  - if: [{during: damage-step}, {is: {battling: {as: attacker, with: {kind: monster}}}}]
    continuous: {gain: {atk: 400}}
  - if: [{during: damage-step}, {is: {battling: {as: attack-target}}}]
    continuous: {gain: {atk: -400}}
