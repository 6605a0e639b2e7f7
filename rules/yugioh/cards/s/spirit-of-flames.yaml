name: Spirit of Flames
limits: [no-normal-summon, own-way-first]
effects:
  - {procedure: own, cost: {banish: {from: graveyard, attribute: FIRE}}}
  - {if: [{turn: you}, {during: battle}], continuous: {gain: {atk: 300}}}
