name: Element Valkyrie
effects:
  - {if: {exists: {attribute: FIRE}}, continuous: {gain: {atk: 500}}}
  - {if: {exists: {attribute: WATER}}, continuous: {immune: {against: control-change}}}
