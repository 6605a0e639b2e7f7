name: Wall of Ivy
effects:
  - {when: {flipped: self}, do: {summon-token: Ivy Token, onto: opponent, position: defense}}
