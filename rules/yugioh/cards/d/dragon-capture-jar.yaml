name: Dragon Capture Jar
effects:
  - continuous: {to: {kind: monster, race: Dragon}, kept-in: defense, cannot: change-position}
