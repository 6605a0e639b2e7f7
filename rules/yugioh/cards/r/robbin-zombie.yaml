name: Robbin' Zombie
effects:
  - {from: field, when: {takes-battle-damage: opponent}, if: {exists: your-battler}, do: {mill: 1, player: opponent}}
