name: Cobra Jar
effects:
  - when: {flipped: self}
    do: {summon-token: Poisonous Snake Token, as: token, and: {later: {when: {destroyed: token, cause: battle}, do: {damage: 500}}}}
