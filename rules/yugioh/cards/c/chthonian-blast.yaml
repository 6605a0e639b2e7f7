name: Chthonian Blast
effects:
  - when:
      - {destroyed: {kind: monster}, from: monsters, to: graveyard, was: face-up, player: you}
      - {destroyed-by-battle: any, to: graveyard, player: you}
    do:
      destroy: {kind: monster, face: up, lowest: atk}
      as: weakest
      and: {damage: {atk: weakest, value: last, half: true}, player: both}
