name: Airknight Parshath
nicknames: [airknight, parshath]
effects:
  - continuous: {piercing: true}
  - {when: {deals-battle-damage: self}, do: {draw: 1}}
