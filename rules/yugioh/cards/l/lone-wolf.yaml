name: Lone Wolf
known-wrong:
  - with: Fiber Jar
    says: Fiber Jar spares its monster here, though by its ruling that monster is shuffled into the deck.
  - A monster effect that could destroy only its monster may be activated here, though its ruling forbids that.
effects:
  - if: {compare: {count: {side: you, kind: monster}}, equals: 1}
    target: {side: you, kind: monster, name: [Chu-Ske the Mouse Fighter, Monk Fighter, Master Monk]}
    do: {bind: {of: target, face: up}}
  - continuous:
      - {to: host, immune: {against: destruction, cause: battle}}
      - {to: host, immune: {against: effects, by-card: {by: opponent, kind: monster}}}
