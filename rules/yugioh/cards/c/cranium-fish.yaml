name: Cranium Fish
effects:
  - {procedure: own, cost: {tribute: {name: Ocean's Keeper}}}
  - {cost: {discard: {attribute: WATER}, to: graveyard}, target: {face: down}, do: {destroy: {of: target, face: down}}}
