name: Weather Report
effects:
  - when: {flipped: self}
    do:
      destroy: {side: opponent, name: Swords of Revealing Light, face: up, count: all}
      and: {repeat-battle-phase: you, this-turn: true}
