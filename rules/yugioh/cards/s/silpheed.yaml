name: Silpheed
limits: [no-normal-summon, own-way-first]
effects:
  - {procedure: own, cost: {banish: {from: graveyard, attribute: WIND}}}
  - {when: {destroyed-by-battle: self}, from: graveyard, do: {discard: {side: opponent, random: true}}}
