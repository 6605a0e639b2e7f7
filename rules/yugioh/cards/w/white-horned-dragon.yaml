name: White-Horned Dragon
effects:
  - when: {summoned: self, how: [normal, special]}
    target: {from: graveyard, side: opponent, kind: spell, count: {max: 5}}
    do: {banish: target, as: gone, and: {apply: {gain: {atk: {count: gone, times: 300}}}}}
