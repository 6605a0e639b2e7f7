name: Option Hunter
effects:
  - when: {destroyed-by-battle: any, player: you, to: graveyard}
    do: {gain-life: {atk: subject, value: printed}}
