name: Lucky Iron Axe
effects:
  - continuous: {to: host, gain: {atk: 500}}
  - when: {destroyed: self, from: field, was: face-up, cause: effect, by: opponent, player: you}
    from: graveyard
    do: {draw: 1}
