name: Behemoth the King of All Animals
known-wrong: With one tribute that counts as two its ATK is not asked for here, though by its ruling its player picks 2000 or 2700.
effects:
  - from: hand
    continuous:
      tributes:
        count: 1
        or-set: true
        with:
          original: {atk: 2000}
          even-face-down: true
          lost-if-negated: true
          until: {no-longer: {not: {happened: {changes-position: self, to: set, within: stay}}}}
  - when: {summoned: self, how: tribute}
    optional: true
    target: {from: graveyard, race: Beast, count: {materials-used: self}}
    do: {to-hand: target}
