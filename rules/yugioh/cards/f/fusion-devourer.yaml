name: Fusion Devourer
effects:
  - {if: {during: damage-step}, continuous: {to: {of: opposing-battler, subtype: fusion}, last: {atk: 0}}}
