name: Burning Skull Head
effects:
  - {name: damage, when: {summoned: self, how: special, from: hand}, do: {damage: 1000}}
  - {name: return, cost: {banish: self}, target: {from: banished, side: both, name: Skull Flame}, do: {return-to-graveyard: target}}
