name: Telepathic Power
effects:
  - when: {destroyed-by-battle: {race: Psychic}, player: you}
    turn: opponent
    target: {of: attacker, from: monsters}
    do: {destroy: target, and: {gain-life: {atk: target, value: last}}}
