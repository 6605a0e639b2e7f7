name: Steamroid
effects:
  - if: [{during: damage-step}, {is: {battling: {as: attacker, with: {kind: monster}}}}]
    continuous: {gain: {atk: 500}}
  - if: [{during: damage-step}, {is: {battling: {as: attack-target}}}]
    continuous: {gain: {atk: -500}}
