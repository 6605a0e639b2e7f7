name: Fusilier Dragon, the Dual-Mode Beast
nicknames: fusilier
effects:
  - from: hand
    continuous:
      tributes:
        count: 0
        or-set: true
        with:
          original: {atk: 1400, def: 1000}
          even-face-down: true
          lost-if-negated: true
          until: {no-longer: {not: {happened: {changes-position: self, to: set, within: stay}}}}
