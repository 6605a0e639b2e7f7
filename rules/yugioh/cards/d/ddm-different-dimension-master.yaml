name: D.D.M. - Different Dimension Master
effects:
  - {limit: turn, cost: {discard: {kind: spell}}, target: {from: banished, kind: monster}, do: {special-summon: target}}
