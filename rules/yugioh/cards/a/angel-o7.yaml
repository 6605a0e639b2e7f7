name: Angel O7
effects:
  - if: {is: {summoned: tribute, not: {past: {summoned: any, how: flip, within: stay}}}}
    continuous: {player: both, cannot-activate: {kind: monster}}
