name: Elemental HERO Electrum
limits: no-special-summon
fusion: [{name: Elemental HERO Avian}, {name: Elemental HERO Burstinatrix}, {name: Elemental HERO Clayman}, {name: Elemental HERO Bubbleman}]
effects:
  - continuous:
      also: {attribute: [WIND, WATER, FIRE, EARTH]}
      gain: {atk: {count: {side: opponent, kind: monster, face: up, same: {attribute: self}}, times: 300}}
  - {when: {summoned: self, how: fusion}, do: {to-deck: {from: banished, side: both, count: all}}}
