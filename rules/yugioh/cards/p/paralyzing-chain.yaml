name: Paralyzing Chain
effects:
  - {when: {sent-to-graveyard: opponent, from: deck, cause: effect}, from: spells, do: {damage: 300}}
