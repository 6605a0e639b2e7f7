name: Morphtronic Magnen
effects:
  - if: [{is: {position: attack}}, {exists: {side: opponent, kind: monster, face: up}}]
    continuous: {attack-targets: {only: {atk: {min: {atk: {side: opponent, kind: monster, face: up}, value: highest}}}}}
  - if: {is: {position: defense}}
    continuous: {player: opponent, cannot: be-attacked, to: {side: you, kind: monster, except: self}}
