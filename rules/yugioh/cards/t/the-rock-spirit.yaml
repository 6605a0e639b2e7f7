name: The Rock Spirit
limits: [no-normal-summon, own-way-first]
effects:
  - {procedure: own, cost: {banish: {from: graveyard, attribute: EARTH}}}
  - {if: [{turn: opponent}, {during: battle}], continuous: {gain: {atk: 300}}}
