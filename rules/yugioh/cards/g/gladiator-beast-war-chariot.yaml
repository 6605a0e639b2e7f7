name: Gladiator Beast War Chariot
nicknames: [chariot, war chariot]
effects:
  - answers: {kind: monster}
    if: {exists: {side: you, kind: monster, archetype: Gladiator Beast}}
    do: {negate-activation: true, and: {destroy: answered}}
