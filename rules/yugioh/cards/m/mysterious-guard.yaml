name: Mysterious Guard
effects:
  - when: {flipped: self}
    targets:
      first: {kind: monster, face: up}
      second: {kind: monster, face: up, except: first, count: {min: 0, max: 1}, where: &warrior {exists: {side: you, kind: monster, race: Warrior}}}
    do: {to-deck: {of: first, face: up}, place: top, then: {to-hand: {of: second, face: up}, if: *warrior}}
