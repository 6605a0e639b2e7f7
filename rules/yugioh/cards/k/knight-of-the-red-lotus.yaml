name: Knight of the Red Lotus
effects:
  - procedure: own
    if: {compare: {count: {from: graveyard, kind: monster, subtype: normal}}, equals: 3}
    cost: {banish: {from: graveyard, kind: monster, subtype: normal, count: 2}}
  - {limit: turn, target: {from: graveyard, kind: monster, subtype: normal, level: {max: 4}}, do: {special-summon: target}}
