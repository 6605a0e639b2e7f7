name: Pixie Ring
effects:
  - if: {compare: {count: {side: you, position: attack}}, min: 2}
    continuous: {player: opponent, cannot: be-attacked, to: {side: you, kind: monster, face: up, lowest: atk}}
