name: Dark Armed Dragon
nicknames: [dad, dark armed]
limits: [no-normal-summon, no-special-summon]
effects:
  - {procedure: own, if: {compare: {count: {from: graveyard, attribute: DARK}}, min: 3, max: 3}}
  - {cost: {banish: {from: graveyard, attribute: DARK}}, target: {from: field}, do: {destroy: target}}
