name: Gilford the Lightning
effects:
  - {from: hand, continuous: {tributes: {count: 3}}}
  - when: {summoned: self, how: tribute}
    if: {compare: {materials-used: self}, min: 3}
    do: {destroy: {side: opponent, kind: monster, count: all}}
