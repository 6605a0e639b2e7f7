name: Cybernetic Cyclopean
effects:
  - {if: {none: {from: hand}}, continuous: {gain: {atk: 1000}}}
