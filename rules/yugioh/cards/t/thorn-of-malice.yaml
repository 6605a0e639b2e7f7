name: Thorn of Malice
effects:
  - {use: equip-spell, to: {any: [{name: Black Rose Dragon}, {race: Plant}]}}
  - continuous:
      - {to: host, gain: {atk: 600}, piercing: true}
      - {to: {side: opponent, kind: monster, battling: {with: host}}, immune: {against: destruction, cause: battle}}
  - when: {damage-calculated: host}
    from: spells
    if: [{attack: on-a-card}, {exists: {of: host, battling: {as: attacker}}}]
    do: {apply: {to: {of: attack-target, face: up}, gain: {atk: -600, def: -600}}}
  - if: [{exists: {of: host, side: opponent, battling: {as: attacker}}}, {exists: {of: attack-target, position: defense}}]
    continuous: {player: you, instead: {of: damage, cause: battle, reflected: true}}
