name: Maximum Six
effects:
  - {when: {summoned: self, how: tribute}, do: {roll: 1, and: {apply: {gain: {atk: {number: rolled, times: 200}}}}}}
