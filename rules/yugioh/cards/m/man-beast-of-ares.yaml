name: Man Beast of Ares
effects:
  - {automatic: true, when: chain-resolved, if: {compare: {links: true}, min: 2}, do: {apply: {gain: {atk: 500}, lost-if-negated: true}}}
