name: Yami
effects:
  - continuous:
      - {to: {kind: monster, race: [Fiend, Spellcaster]}, gain: {atk: 200, def: 200}}
      - {to: {kind: monster, race: Fairy}, gain: {atk: -200, def: -200}}
