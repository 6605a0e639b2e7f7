name: Nettles
effects:
  - if: {not: [{battling-as: attack-target}, {attack: set}]}
    continuous: {instead: {of: destruction, optional: true, do: {destroy: {side: you, race: Plant, face: up, except: self}}}}
