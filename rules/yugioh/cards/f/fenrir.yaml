name: Fenrir
limits: [no-normal-summon, own-way-first]
effects:
  - {procedure: own, cost: {banish: {from: graveyard, attribute: WATER, count: 2}}}
  - {when: {destroys-by-battle: self}, from: [field, graveyard, banished], do: {skip: draw, player: opponent}}
