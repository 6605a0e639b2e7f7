name: Dark Eradicator Warlock
limits: [no-normal-summon, no-special-summon]
effects:
  - {procedure: own, cost: {tribute: {name: Dark Magician}}}
  - {use: after-each, card: {kind: spell, card: {subtype: normal}}, do: {damage: 1000}}
