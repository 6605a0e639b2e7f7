name: Embodiment of Apophis
nicknames: apophis
effects:
  - {use: trap-monster, as: {subtype: normal, race: Reptile, attribute: EARTH, level: 4, atk: 1600, def: 1800}, during: [main, main2]}
