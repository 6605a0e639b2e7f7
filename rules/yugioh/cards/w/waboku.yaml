name: Waboku
effects:
  - do: {apply: {player: you, no-battle-damage: true, survives-battle: true, until: turn}}
