name: Gigantes
limits: [no-normal-summon, own-way-first]
effects:
  - {procedure: own, cost: {banish: {from: graveyard, attribute: EARTH}}}
  - {when: {destroyed-by-battle: self}, from: graveyard, do: {destroy: {kind: [spell, trap], count: all}}}
