name: Masked Sorcerer
effects:
  - {when: {deals-battle-damage: self}, do: {draw: 1}}
