name: Ancient Gear Golem
limits: no-special-summon
effects:
  - {if: {battling-as: attacker}, continuous: {player: opponent, cannot: activate-card}}
  - continuous: {piercing: true}
