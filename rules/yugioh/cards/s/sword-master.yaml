name: Sword Master
effects:
  - when: battle-ends
    from: hand
    turn: you
    if:
      - {attack: on-a-card}
      - {any: [{exists: {of: attacker, race: Warrior}}, {happened: {destroyed: you, cause: battle, race: Warrior, within: battle}}]}
      - {not: {happened: {destroyed: opponent, cause: battle, within: battle}}}
    optional: true
    do: {special-summon: self}
  - continuous: {piercing: true}
