name: Back to Square One
effects:
  - {cost: {discard: {count: 1}}, target: {kind: monster}, do: {to-deck: target, place: top}}
