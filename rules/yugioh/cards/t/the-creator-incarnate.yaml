name: The Creator Incarnate
effects:
  - {cost: {tribute: self}, do: {special-summon: {from: hand, name: The Creator}}}
