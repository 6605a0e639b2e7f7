name: Lightsworn Sabre
effects:
  - {use: equip-spell, to: {archetype: Lightsworn}}
  - continuous: {to: host, gain: {atk: 700}}
  - when: {sent-to-graveyard: self, from: deck, cause: effect}
    from: graveyard
    optional: true
    if: {room: spells}
    target: {side: you, kind: monster, archetype: Lightsworn}
    do: {equip: self, to: target}
