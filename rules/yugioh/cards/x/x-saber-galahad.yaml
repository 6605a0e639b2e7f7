name: X-Saber Galahad
effects:
  - if: [{during: damage-step}, {is: {battling: {as: attacker, with: {kind: monster}}}}]
    continuous: {gain: {atk: 300}}
  - if: [{during: damage-step}, {is: {battling: {as: attack-target}}}]
    continuous: {gain: {atk: -500}}
  - {when: {attacked: self}, optional: true, cost: {tribute: {archetype: Saber, except: self}}, do: negate-attack}
