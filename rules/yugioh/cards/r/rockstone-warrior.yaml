name: Rockstone Warrior
effects:
  - continuous: {instead: {of: damage, cause: battle}}
  - when: {destroyed-by-battle: self}
    from: graveyard
    if: {battling-as: attacker}
    do: {summon-token: Rockstone Token, count: 2}
