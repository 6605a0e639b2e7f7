name: Batteryman D
effects:
  - continuous: {player: opponent, cannot: be-attacked, to: {side: you, kind: monster, race: Thunder, not: {name: Batteryman D}}}
