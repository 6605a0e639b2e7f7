name: Fuh-Rin-Ka-Zan
effects:
  - if: [{exists: {attribute: WIND}}, {exists: {attribute: WATER}}, {exists: {attribute: FIRE}}, {exists: {attribute: EARTH}}]
    do:
      choose:
        monsters: {destroy: {side: opponent, kind: monster, count: all}}
        spells: {destroy: {side: opponent, kind: [spell, trap], count: all}}
        discard: {discard: {side: opponent, random: true, count: 2}}
        draw: {draw: 2}
