name: Drill Synchron
effects:
  - continuous: {to: {side: you, race: Warrior}, piercing: true}
  - when: {deals-battle-damage: {race: Warrior, yours: true}}
    if: [{exists: {of: attacker, yours: true}}, {exists: {of: attack-target, position: defense}}]
    optional: true
    limit: turn
    do: {draw: 1}
