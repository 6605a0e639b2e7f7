name: Woodland Archer
limits: [no-normal-summon, no-special-summon]
effects:
  - {procedure: own, if: {compare: {count: {from: graveyard, kind: monster, subtype: normal}}, min: 2}}
  - {cost: {tribute: self}, do: {to-hand: {from: deck, subtype: gemini}}}
