name: Moisture Creature
effects:
  - {from: hand, if: {exists: {side: opponent, kind: [spell, trap]}}, continuous: {tributes: {count: 3}}}
  - when: {summoned: self, how: tribute}
    if: {compare: {materials-used: self}, min: 3}
    do: {destroy: {side: opponent, kind: [spell, trap], count: all}}
errata:
  - from: unknown
    erratum: It may take three tributes even with nothing to destroy.
    revise: {1: {if: null}}
