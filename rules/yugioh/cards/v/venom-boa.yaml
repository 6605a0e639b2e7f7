name: Venom Boa
effects:
  - limit: turn
    target: {side: opponent, kind: monster, face: up}
    cost: {forgo: attack, with: self}
    do: {add-counter: venom, on: target, count: 2}
