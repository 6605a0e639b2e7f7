name: Wall of Ivy
effects:
  - when: {flipped: self}
    do:
      summon-token: Ivy Token
      onto: opponent
      position: defense
      as: token
      and: {later: {when: {destroyed: token}, do: {damage: 300, player: that-player}}}
