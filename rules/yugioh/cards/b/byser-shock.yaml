name: Byser Shock
effects:
  - {when: {summoned: self}, do: {to-hand: {face: down, count: all}}}
