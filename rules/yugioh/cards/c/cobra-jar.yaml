name: Cobra Jar
effects:
  - {when: {flipped: self}, do: {summon-token: Poisonous Snake Token}}
