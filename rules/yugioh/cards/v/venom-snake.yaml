name: Venom Snake
effects:
  - limit: turn
    cost: {forgo: attack, with: self}
    target: {side: opponent, kind: monster, face: up}
    do: {add-counter: venom, on: target}
