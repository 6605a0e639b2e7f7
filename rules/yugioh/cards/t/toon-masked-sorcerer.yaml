name: Toon Masked Sorcerer
effects:
  - {use: toon}
  - {when: {deals-battle-damage: self}, do: {draw: 1}}
