name: Imperial Iron Wall
nicknames: [iiw, iron wall]
effects:
  - continuous: {player: both, cannot: banish}
