name: Raiza the Storm Monarch
nicknames: raiza
effects:
  - {when: {summoned: self, how: tribute}, target: {from: field}, do: {to-deck: target, place: top}}
