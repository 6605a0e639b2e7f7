name: Umi
effects:
  - continuous:
      - {to: {kind: monster, race: [Fish, Sea Serpent, Thunder, Aqua]}, gain: {atk: 200, def: 200}}
      - {to: {kind: monster, race: [Machine, Pyro]}, gain: {atk: -200, def: -200}}
