name: Beast King Barbaros
nicknames: barbaros
effects:
  - from: hand
    continuous:
      - tributes:
          count: 0
          or-set: true
          with:
            original: {atk: 1900}
            even-face-down: true
            lost-if-negated: true
            until: {no-longer: {not: {happened: {changes-position: self, to: set, within: stay}}}}
      - tributes: {count: 3}
  - when: {summoned: self, how: tribute}
    if: {compare: {materials-used: self}, min: 3}
    do: {destroy: {side: opponent, count: all}}
