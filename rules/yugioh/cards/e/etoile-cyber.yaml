name: Etoile Cyber
effects:
  - if: [{during: damage-step}, {attack: direct}, {is: {battling: {as: attacker}}}]
    continuous: {gain: {atk: 500}}
