name: Ivy Shackles
effects:
  - {if: {turn: you}, continuous: {to: {side: opponent, from: monsters, face: up}, becomes: {race: Plant}}}
  - when: {destroyed: self, from: field, was: face-up, to: graveyard, cause: effect, by: opponent, player: you}
    from: graveyard
    do: {draw: 1}
