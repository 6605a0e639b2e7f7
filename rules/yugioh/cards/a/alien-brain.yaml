name: Alien Brain
effects:
  - when: {destroyed-by-battle: {race: Reptile}, race: Reptile, player: you, to: graveyard}
    turn: opponent
    do: {take-control: attacker, as: taken, and: {apply: {to: taken, becomes: {race: Reptile}}}}
