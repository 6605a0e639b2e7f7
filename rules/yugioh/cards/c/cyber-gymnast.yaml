name: Cyber Gymnast
effects:
  - limit: turn
    cost: {discard: {count: 1}}
    target: {side: opponent, position: attack}
    do: {destroy: {of: target, position: attack}}
