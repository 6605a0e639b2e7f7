name: Firebird
effects:
  - when: {destroyed: any, race: Winged Beast, from: monsters, was: face-up, player: you}
    do: {apply: {gain: {atk: 500}}}
