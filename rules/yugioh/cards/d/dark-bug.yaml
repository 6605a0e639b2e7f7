name: Dark Bug
effects:
  - when: {summoned: self, how: normal}
    target: {from: graveyard, subtype: tuner, level: 3}
    do: {special-summon: target, with: {negated: true}}
