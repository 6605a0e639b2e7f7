name: Level Modulation
effects:
  - target: {from: graveyard, kind: monster, archetype: LV}
    do:
      - {draw: 2, player: opponent}
      - then
      - {special-summon: target, ignoring: conditions, with: {cannot: [attack, activate], negated: true, until: turn}}
