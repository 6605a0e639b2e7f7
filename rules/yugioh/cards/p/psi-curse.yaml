name: Psi-Curse
effects:
  - when: {destroyed-by-battle: {race: Psychic}, player: you, to: graveyard}
    turn: opponent
    target: {of: attacker, from: monsters}
    do: {destroy: target, and: {damage: {level: subject, times: 300}}}
