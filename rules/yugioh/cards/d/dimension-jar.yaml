name: Dimension Jar
effects:
  - {when: {flipped: self}, do: {who: both, banish: {from: graveyard, side: opponent, count: {max: 3}}, optional: true}}
