name: Hieracosphinx
effects:
  - continuous: {player: opponent, cannot: be-attacked, to: {side: you, kind: monster, face: down}}
