name: A Feather of the Phoenix
effects:
  - {cost: {discard: {count: 1}}, target: {from: graveyard}, do: {to-deck: target, place: top}}
