name: Disturbance Strategy
effects:
  - do: {to-deck: {from: hand, side: opponent, count: all}, as: returned, then: {draw: {count: returned}, player: opponent}}
