name: Soul of Purity and Light
limits: [no-normal-summon, own-way-first]
effects:
  - {procedure: own, cost: {banish: {from: graveyard, attribute: LIGHT, count: 2}}}
  - {if: [{turn: opponent}, {during: battle}], continuous: {to: {side: opponent, kind: monster}, gain: {atk: -300}}}
