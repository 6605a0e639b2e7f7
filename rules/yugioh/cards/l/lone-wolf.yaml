name: Lone Wolf
note: Its monster is wrongly spared by Fiber Jar, and an effect that could destroy only that monster may wrongly be activated.
effects:
  - if: {compare: {count: {side: you, kind: monster}}, equals: 1}
    target: {side: you, kind: monster, name: [Chu-Ske the Mouse Fighter, Monk Fighter, Master Monk]}
    do: {bind: {of: target, face: up}}
  - continuous:
      - {to: host, immune: {against: destruction, cause: battle}}
      - {to: host, immune: {against: effects, by-card: {by: opponent, kind: monster}}}
