name: Infernity Guardian
effects:
  - {if: {none: {from: hand}}, continuous: {immune: {against: destruction, cause: [battle, effect]}}}
