name: Behemoth the King of All Animals
note: With one tribute that counts as two, its player is wrongly not asked whether it has 2000 or 2700 ATK.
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
