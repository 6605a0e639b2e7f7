name: Ancient Gear Soldier
effects:
  - {if: {battling-as: attacker}, continuous: {player: opponent, cannot: activate-card}}
