name: Poison Mummy
effects:
  - {when: {flipped: self}, do: {damage: 500}}
