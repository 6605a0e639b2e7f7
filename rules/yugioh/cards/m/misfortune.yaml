name: Misfortune
effects:
  - cost: {forgo: attack, with: {side: you, kind: monster}}
    target: {side: opponent, kind: monster, face: up}
    do: {damage: {atk: {of: target, from: monsters, face: up}, value: original, half: true}}
