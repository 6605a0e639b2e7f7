name: Hiro's Shadow Scout
effects:
  - when: {flipped: self}
    do: {draw: 3, player: opponent, as: drawn, and: {reveal: drawn}, then: {discard: {of: drawn, kind: spell}}}
