name: D - Time
effects:
  - when:
      - {leaves-field: {archetype: Elemental HERO}, from: monsters, was: face-up, player: you}
      - {destroyed-by-battle: {archetype: Elemental HERO}, player: you}
    do: {to-hand: {from: deck, kind: monster, archetype: Destiny HERO, level: {max: {level: {of: subject, archetype: Elemental HERO}, value: highest}}}}
