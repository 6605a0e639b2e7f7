name: Oilman
effects:
  - {use: union, to: {race: Machine}, cause: null}
  - {name: draw, when: {destroys-by-battle: host, player: you}, from: spells, if: {is: {noted: united}}, do: {draw: 1}}
