name: Frontline Base
effects:
  - {from: field, limit: turn, do: {special-summon: {from: hand, subtype: union, level: {max: 4}}}}
