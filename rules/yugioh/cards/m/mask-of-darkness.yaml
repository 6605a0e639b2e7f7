name: Mask of Darkness
effects:
  - {when: {flipped: self}, target: {from: graveyard, kind: trap}, do: {to-hand: target}}
