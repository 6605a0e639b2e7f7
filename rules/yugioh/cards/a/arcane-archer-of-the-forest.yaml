name: Arcane Archer of the Forest
effects:
  - {if: {exists: {side: you, race: Plant}}, continuous: {cannot: be-attacked}}
  - {cost: {tribute: {race: Plant}}, target: {kind: [spell, trap]}, do: {destroy: target}}
