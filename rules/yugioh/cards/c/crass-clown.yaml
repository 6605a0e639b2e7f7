name: Crass Clown
effects:
  - when: [{changes-position: self, to: attack}, {summoned: self, how: flip}]
    target: {side: opponent, kind: monster}
    do: {to-hand: target}
