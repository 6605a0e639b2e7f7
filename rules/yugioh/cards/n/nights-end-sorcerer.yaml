name: Night's End Sorcerer
effects:
  - {when: {summoned: self, how: special}, optional: true, target: {from: graveyard, side: opponent, count: {max: 2}}, do: {banish: target}}
