name: Robbin' Goblin
effects:
  - {from: field, when: {takes-battle-damage: opponent}, if: {exists: your-battler}, do: {discard: {side: opponent, random: true}}}
