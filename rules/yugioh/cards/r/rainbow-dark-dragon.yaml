name: Rainbow Dark Dragon
limits: [no-normal-summon, no-special-summon]
effects:
  - {procedure: own, cost: {banish: {from: graveyard, attribute: DARK, count: 7, distinct: name}}}
  - cost: {banish: {from: [monsters, graveyard], side: you, attribute: DARK, face: up, except: self, count: all}}
    do: {apply: {gain: {atk: {count: paid, times: 500}}}}
