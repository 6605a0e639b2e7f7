name: The Bistro Butcher
effects:
  - {when: {deals-battle-damage: self}, do: {draw: 2, player: opponent}}
