name: Light Laser
effects:
  - {use: equip-spell, to: {attribute: LIGHT, race: Warrior}}
  - when: {battle-ends: host}
    from: spells
    if: {attack: on-a-card}
    do:
      banish:
        from: [monsters, graveyard]
        side: both
        any: [{battling: {with: host}}, {past: {destroyed: any, cause: battle, within: battle}}]
        count: all
