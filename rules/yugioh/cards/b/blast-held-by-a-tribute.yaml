name: Blast Held by a Tribute
effects:
  - when: {attack-declared: {yours: false, summoned: tribute}}
    do: {destroy: {side: opponent, position: attack, count: all}, and: {damage: 1000}}
