name: Beast Striker
effects:
  - {limit: turn, cost: {discard: {count: 1}}, do: {special-summon: {from: deck, name: Moja}}}
