name: Luminous Soldier
effects:
  - {if: [{during: damage-step}, {is: {battling: {with: {attribute: DARK}}}}], continuous: {gain: {atk: 500}}}
