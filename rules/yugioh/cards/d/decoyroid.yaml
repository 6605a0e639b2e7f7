name: Decoyroid
effects:
  - continuous: {player: opponent, cannot: be-attacked, to: {side: you, kind: monster, face: up, not: {name: Decoyroid}}}
