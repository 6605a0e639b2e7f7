name: Threatening Roar
nicknames: [t-roar, t roar, troar, roar]
effects:
  - turn: opponent
    during: [draw, standby, main, battle]
    do: {apply: {player: opponent, cannot: declare-attack, until: turn}}
